/** Traces a function for one signature. */
import type { GemmsmithError } from "@gemmsmith/runtime/matrix/errors";
import { runWithTracer } from "@gemmsmith/runtime/matrix/tracing";
import type { Frame } from "./frame.ts";
import { isContainer, isMatrix, PLANES, type Storage, type TracedMatrix } from "./matrix.ts";
import { type CapturedMatrix, Recorder } from "./recorder.ts";
import { checkTreeSize, type Signature } from "./signature.ts";
import type { Trace } from "./trace.ts";

export interface TracedFunction {
  trace: Trace;
  /** The traced arguments and result. */
  args: unknown[];
  result: unknown;
  /** Builds a call's result from its frame. */
  createResult: ResultFactory;
  returnedStorages: Set<Storage>;
  captured: CapturedMatrix[];
}

type ResultFactory = (frame: Frame) => unknown;

export const isTraceError = (error: unknown): boolean => (error as GemmsmithError)?.code === "ERR_GEMMSMITH_TRACE";

function createViewFactory(view: TracedMatrix): ResultFactory {
  const { shape, strides } = view;
  // Array literals are faster to create than copies.
  if (shape.length === 1) return (frame) => frame.resolveView(view, [shape[0]], [strides[0]]);
  if (shape.length === 2) return (frame) => frame.resolveView(view, [shape[0], shape[1]], [strides[0], strides[1]]);
  return (frame) => frame.resolveView(view, shape.slice(), strides.slice());
}

function createContainerFactory(container: object, keys: string[], children: ResultFactory[]): ResultFactory {
  if (Array.isArray(container)) return (frame) => children.map((createChild) => createChild(frame));
  const count = keys.length;
  return (frame) => {
    const object: Record<string, unknown> = {};
    // A store that sees one key is several times faster than one in a loop.
    if (count > 0) object[keys[0]] = children[0](frame);
    if (count > 1) object[keys[1]] = children[1](frame);
    if (count > 2) object[keys[2]] = children[2](frame);
    for (let index = 3; index < count; index++) object[keys[index]] = children[index](frame);
    return object;
  };
}

/** `values` are the traced arguments by value index. Adds each storage that `result` refers to to `storages`. */
function createResultFactory(
  recorder: Recorder,
  result: unknown,
  values: unknown[],
  storages: Set<Storage>,
): ResultFactory {
  let valueCount = 0;
  const visit = (value: unknown, depth: number): ResultFactory => {
    checkTreeSize("result", ++valueCount, depth);
    if (value === null || (typeof value !== "object" && typeof value !== "function")) return () => value;
    const index = values.indexOf(value);
    if (index >= 0) return (frame) => frame.values[index];
    if (isMatrix(value)) {
      if (!(PLANES in value) && recorder.arrays.isCaptured(value.data)) return () => value;
      const view = recorder.checkMatrix(value, "result");
      recorder.arrays.reportUse(view, true);
      for (const storage of view[PLANES]) storages.add(storage);
      return createViewFactory(view);
    }
    if (!isContainer(value)) {
      // The promise of an async function may be rejected with an error of the trace.
      if (value instanceof Promise) value.catch(() => {});
      return recorder.abandonBecause("it returns an object that is not a matrix, an array or a plain object");
    }
    const keys = Array.isArray(value) ? Array.from(value.keys(), String) : Object.keys(value);
    return createContainerFactory(
      value,
      keys,
      keys.map((key) => visit(value[key], depth + 1)),
    );
  };
  return visit(result, 0);
}

/** Returns a list that changes if a field of `value` is assigned. */
const listFields = (value: unknown): unknown[] =>
  Object.entries(value as object).flatMap(([key, field]) => (isMatrix(value) ? [key, field].flat() : [key, field]));

/**
 * Returns the trace, or the reason that `fn` must run uncompiled. `signature` must have just matched the arguments.
 * Throws what `fn` throws.
 */
export function traceFunction(
  fn: (...args: unknown[]) => unknown,
  receiver: unknown,
  signature: Signature,
): TracedFunction | string {
  if (signature.hasOpaqueValue) return "an argument holds an object that is not a matrix, an array or a plain object";
  const recorder = new Recorder();
  const { trace, arrays } = recorder;
  const values = signature.createTracedValues((layout, offset) => trace.createMatrix(layout, offset, "argument"));
  const args = values[0] as unknown[];
  const fieldsBefore = values.flatMap(listFields);
  try {
    const result = runWithTracer(recorder, () => fn.apply(receiver, args));
    const returnedStorages = new Set<Storage>();
    const createResult = createResultFactory(recorder, result, values, returnedStorages);
    const fields = values.flatMap(listFields);
    if (fields.length !== fieldsBefore.length || fields.some((field, index) => !Object.is(field, fieldsBefore[index])))
      return "it assigns to a field of an argument";
    arrays.resolveLocals();
    const captured = [...recorder.captured.values()];
    return recorder.abandonReason ?? { trace, args, result, createResult, returnedStorages, captured };
  } catch (error) {
    if (recorder.abandonReason === undefined) throw error;
    return recorder.abandonReason;
  } finally {
    arrays.restoreMatrices();
  }
}
