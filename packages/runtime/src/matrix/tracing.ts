/** The hooks through which `gemmsmith/compile` records calls. Outside a trace, each costs one comparison. */
import type { AnyMatrix } from "./types.ts";

export interface Tracer {
  /** Replaces `checkAnyMatrix`. The result has a layout, but reading its arrays throws. */
  checkMatrix(value: unknown, name: string): AnyMatrix;
  /** Reports a matrix whose arrays were just allocated. */
  registerAllocation(matrix: AnyMatrix): void;
  /** Reports a new matrix over the caller's arrays. */
  registerView(matrix: AnyMatrix): void;
  /** Returns a real view of `matrix.data`, or of `matrix.imag` if `isImag`. */
  createPlaneView(matrix: AnyMatrix, isImag: boolean, strides: number[], offset: number): AnyMatrix;
  /** Replaces `Dispatcher.getPrepared`. The result's `run` method records the call instead of running it. */
  interceptCall(dispatcher: object, operation: object, variant: number, operands: unknown[], options: unknown): unknown;
  recordProduct(dispatcher: object, name: string, a: unknown, b: unknown, c: unknown, options: object): AnyMatrix;
  recordCopy(from: AnyMatrix, to: AnyMatrix): AnyMatrix;
  recordStore(matrix: AnyMatrix, offset: number, re: number, im: number): void;
  /** Throws, because `subject` needs a matrix's values. */
  rejectRead(subject: string): never;
  /** Ends the trace, because the function `name` cannot be recorded. The traced function then runs uncompiled. */
  abandon(name: string): never;
  /** Like `abandon`, but returns a promise that never settles, since nothing would handle a rejection. */
  abandonAsync(name: string): Promise<never>;
}

/** Defined while a function is being traced. */
export let tracer: Tracer | undefined;

/** Returns `fn()`, which runs with `next` as the tracer. */
export function runWithTracer<Result>(next: Tracer | undefined, fn: () => Result): Result {
  const previous = tracer;
  tracer = next;
  try {
    return fn();
  } finally {
    tracer = previous;
  }
}
