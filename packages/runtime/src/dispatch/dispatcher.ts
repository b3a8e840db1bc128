/** The entry path of every computing call: look up its signature or validate and prepare it, then bind its arrays. */

import { getDefaultThreadCount, readEnvironmentVariable } from "#host";
import type { Binding, EngineContext } from "../backends/backend.ts";
import { CallCache, mixHash } from "../execute/cache.ts";
import { requireBackend } from "../execute/registry.ts";
import { tracer } from "../matrix/tracing.ts";
import type { AnyMatrix } from "../matrix/types.ts";
import type { PlannerOverrides } from "../plan/types.ts";
import { checkThreads } from "./check.ts";
import { hashLayout, type OperandLayout } from "./operand-layout.ts";

/** The matrices of a call, with undefined for an omitted one. They are unvalidated until they match a signature. */
export type Operands = (AnyMatrix | undefined)[];

/** Everything about a call that is independent of its arrays, offsets and scalar values. */
export interface Prepared {
  readonly layouts: readonly (OperandLayout | undefined)[];
}

export interface Operation<P extends Prepared, Options> {
  /**
   * Validates a call with a new signature. It replaces each operand with its validated copy, so that none is read
   * twice.
   */
  prepare(operands: Operands, options: Options, context: EngineContext): P;
  /** The public function's name, which a trace records. */
  name?: string;
  /** Assigned by the dispatcher, to distinguish operations in a hash. */
  id?: number;
}

interface Signature<P = Prepared> {
  operation: object;
  variant: number;
  layouts: Prepared["layouts"];
  prepared: P;
  next: Signature | undefined;
}

/** Returns whether `value` matches `layout`, or both are undefined. */
export const matchesLayout = (layout: OperandLayout | undefined, value: AnyMatrix | undefined): boolean =>
  layout === undefined ? value === undefined : layout.matches(value);

const isSignatureOf = (signature: Signature, operation: object, variant: number): boolean =>
  signature.operation === operation && signature.variant === variant;

function matchesOperands({ layouts }: Signature, operands: Operands): boolean {
  for (let index = 0; index < operands.length; index++)
    if (!matchesLayout(layouts[index], operands[index])) return false;
  return true;
}

let operationCount = 0;

function hashCall(operation: { id?: number }, variant: number, operands: Operands): number {
  operation.id ??= ++operationCount;
  let hash = mixHash(mixHash(operation.id, variant | 0), (variant / 2 ** 32) | 0);
  for (let index = 0; index < operands.length; index++) hash = hashLayout(hash, operands[index]);
  return hash;
}

/** An engine's cache of prepared calls. */
export class Dispatcher {
  readonly context: EngineContext;
  private readonly cache = new CallCache<Signature>();

  constructor(context: EngineContext) {
    this.context = context;
  }

  /**
   * Returns the call that followed the previous call last time, if it has this `operation` and `variant`. If it also
   * matches the operands, the caller must call `confirm`.
   */
  predict<P extends Prepared>(operation: Operation<P, never>, variant: number): Signature<P> | undefined {
    const { predicted } = this.cache;
    return predicted !== undefined && isSignatureOf(predicted, operation, variant)
      ? (predicted as Signature<P>)
      : undefined;
  }

  confirm<P extends Prepared>(signature: Signature<P>): P {
    this.cache.use(signature);
    return signature.prepared;
  }

  /**
   * Returns the cached or newly prepared call. `variant` is an integer that encodes every option on which `prepare`
   * depends.
   */
  getPrepared<P extends Prepared, Options>(
    operation: Operation<P, Options>,
    variant: number,
    operands: Operands,
    options: Options,
  ): P {
    if (tracer !== undefined) return tracer.interceptCall(this, operation, variant, operands, options) as P;
    return this.lookUpPrepared(operation, variant, operands, options);
  }

  /** `getPrepared`, without the trace hook. */
  lookUpPrepared<P extends Prepared, Options>(
    operation: Operation<P, Options>,
    variant: number,
    operands: Operands,
    options: Options,
  ): P {
    const predicted = this.predict(operation, variant);
    if (predicted !== undefined && matchesOperands(predicted, operands)) return this.confirm(predicted);
    return this.find(operation, variant, operands, options).prepared as P;
  }

  private find<Options>(
    operation: Operation<Prepared, Options>,
    variant: number,
    operands: Operands,
    options: Options,
  ): Signature {
    const { cache } = this;
    const cached = cache.find(
      hashCall(operation, variant, operands),
      (signature) => isSignatureOf(signature, operation, variant) && matchesOperands(signature, operands),
    );
    if (cached) return cached;
    const prepared = operation.prepare(operands, options, this.context);
    const signature = { operation, variant, layouts: prepared.layouts, prepared, next: undefined };
    return cache.insert(hashCall(operation, variant, operands), signature);
  }
}

/** Returns the validated arrays and offsets of operands that match `layouts`. No user code may run after this. */
export function bindOperands(expected: Prepared["layouts"], operands: Operands): (Binding | undefined)[] {
  const bindings = new Array<Binding | undefined>(expected.length);
  for (let index = 0; index < expected.length; index++)
    bindings[index] = expected[index]?.bind(operands[index] as AnyMatrix);
  for (let index = 0; index < expected.length; index++) expected[index]?.check(bindings[index] as Binding);
  return bindings;
}

export const NO_OVERRIDES: PlannerOverrides = {};

let defaultDispatcher: Dispatcher | undefined;

function createDefaultDispatcher(): Dispatcher {
  const backend = requireBackend(readEnvironmentVariable("GEMMSMITH_BACKEND"), "GEMMSMITH_BACKEND");
  const text = readEnvironmentVariable("GEMMSMITH_THREADS");
  const requested = text === undefined ? getDefaultThreadCount() : /^\d+$/.test(text) ? Number(text) : text;
  return new Dispatcher({ backend, threads: checkThreads(requested, "GEMMSMITH_THREADS"), overrides: NO_OVERRIDES });
}

/** Returns the dispatcher of the top-level functions. It is created on first use, so importing the library is cheap. */
export function getDefaultDispatcher(): Dispatcher {
  defaultDispatcher ??= createDefaultDispatcher();
  return defaultDispatcher;
}

/** Returns `fn()`, in which the top-level functions use `dispatcher`. */
export function runWithDefaultDispatcher<Result>(dispatcher: Dispatcher, fn: () => Result): Result {
  const previous = defaultDispatcher;
  defaultDispatcher = dispatcher;
  try {
    return fn();
  } finally {
    defaultDispatcher = previous;
  }
}
