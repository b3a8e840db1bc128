/** How a public function is declared, and how its options are read. */

import {
  checkKeys,
  checkMatrix,
  checkThreads,
  createMismatchError,
  type Engine,
  getDispatcher,
  getRealDType,
  type Matrix,
  type Operation,
  OUT,
  runCopy,
} from "../core/runtime.ts";
import { LinalgCall } from "./call.ts";
import type { CallSettings, RoutineSignature } from "./types.ts";

export interface LinalgOptions {
  /** Default: the engine behind the top-level functions. */
  engine?: Engine | undefined;
  /** The most threads to use. */
  threads?: number | undefined;
  /** With "nan", a matrix that fails gives NaN, and the rest of its batch is right. Default "throw". */
  onFailure?: "throw" | "nan" | undefined;
}

/** For a function whose result is of this type. */
export interface Out<Result> {
  /** Where the result goes, in any layout. It may be an operand, or overlap one. */
  out?: Result | undefined;
}

/** For a result that is an object. A field that is left out is made new. */
export type OutFields<Result> = Out<{ [Field in keyof Result]?: Result[Field] | undefined }>;

/**
 * Either an option's allowed values, default first, on which `prepare` may depend; or a validator, for an option on
 * which it may not.
 */
export type OptionSpec = readonly unknown[] | ((value: unknown) => unknown);

export const FLAG: OptionSpec = [false, true];

/** Validates `options.rcond`. */
export function checkRcond(rcond: unknown): number {
  if (typeof rcond !== "number") throw createMismatchError("OPTION", "options.rcond", "a number", rcond);
  if (!(rcond >= 0 && rcond < Infinity))
    throw createMismatchError("RANGE", "options.rcond", "a finite number, 0 or more", rcond);
  return rcond;
}

export interface Routine extends RoutineSignature {
  /** The options in addition to those that every function has. */
  options?: Record<string, OptionSpec>;
  /**
   * Required if `prepare` depends on an option with a validator. Returns an integer that encodes every option that it
   * depends on.
   */
  variant?(options: Record<string, unknown>): number;
  /**
   * Declares the inputs and results of one signature. Returns the computation, from `call.forEachMatrix` or
   * `call.forEachRun`.
   */
  prepare(call: LinalgCall): () => void;
  /** Whether the second input, `b`, may be real when the first is complex. */
  promotesRightHandSide?: boolean;
  /** Created on first use. */
  operation?: RoutineOperation;
}

interface RoutineOperation extends Operation<LinalgCall, CallSettings> {
  optionSpecs: [name: string, option: OptionSpec][];
  defaults: Record<string, unknown>;
  keys: string[];
  fields: string[];
  /** The `outMatrices` of a call without `out`. */
  defaultOutMatrices: undefined[];
}

function createOperation(name: string, routine: Routine): RoutineOperation {
  const { options = {}, results = [], indexResults = [] } = routine;
  const optionSpecs = Object.entries(options);
  return {
    name,
    prepare: (operands, settings, engineContext) => new LinalgCall(routine, operands, settings, engineContext),
    optionSpecs,
    defaults: Object.fromEntries(
      optionSpecs.map(([name, option]) => [name, typeof option === "function" ? undefined : option[0]]),
    ),
    keys: ["out", ...Object.keys(options), "engine", "threads", "onFailure"],
    fields: [...results, ...indexResults],
    defaultOutMatrices: (routine.results ?? (routine.indexResults ? [] : [OUT])).map(() => undefined),
  };
}

function findChoiceIndex(name: string, values: readonly unknown[], value: unknown): number {
  const index = values.indexOf(value);
  if (index >= 0) return index;
  const choices = values.filter((choice) => choice !== undefined).join(", ");
  throw createMismatchError(
    "OPTION",
    `options.${name}`,
    values === FLAG ? "true or false" : `one of ${choices}`,
    value,
  );
}

/** Stores the routine's own options in `settings`. Returns an integer that encodes the enumerated ones. */
function readRoutineOptions(
  { optionSpecs }: RoutineOperation,
  supplied: Record<string, unknown>,
  settings: CallSettings,
): number {
  let variant = 0;
  for (let index = 0; index < optionSpecs.length; index++) {
    const name = optionSpecs[index][0];
    const option = optionSpecs[index][1];
    const value = supplied[name];
    if (typeof option !== "function")
      variant = variant * option.length + (value === undefined ? 0 : findChoiceIndex(name, option, value));
    if (value === undefined) continue;
    settings.options = { ...settings.options };
    settings.options[name] = typeof option === "function" ? option(value) : value;
  }
  return variant;
}

/** Splits `out` into its matrices and its integer arrays. */
function readOut({ results, indexResults }: Routine, { fields }: RoutineOperation, settings: CallSettings): void {
  const { out } = settings;
  if (results !== undefined) {
    const supplied = checkKeys(out, fields, OUT);
    settings.outMatrices = results.map((name) => supplied[name]);
    if (indexResults !== undefined)
      settings.indexResults = Object.fromEntries(indexResults.map((name) => [name, supplied[name]]));
  } else if (indexResults !== undefined) settings.indexResults = { "": out };
  else settings.outMatrices = [out];
}

/** Returns a complex copy of `b` if it has the real type of a complex `a`, otherwise `b`. Both are unvalidated. */
function promoteRightHandSide(dispatcher: ReturnType<typeof getDispatcher>, a: unknown, b: unknown): unknown {
  const dtype = (a as Matrix | undefined)?.dtype;
  if ((dtype !== "complex64" && dtype !== "complex128") || (b as Matrix | undefined)?.dtype !== getRealDType(dtype))
    return b;
  return runCopy(dispatcher, checkMatrix(b as Matrix, "b"), { dtype, planar: true });
}

/**
 * Runs `routine`, for the public function `name`, on the unvalidated `inputs`. `extras` are additional arguments, exposed
 * in `call.options`.
 */
export function runRoutine<Result>(
  name: string,
  routine: Routine,
  inputs: unknown[],
  unchecked: unknown,
  extras?: object,
): Result {
  routine.operation ??= createOperation(name, routine);
  const { operation } = routine;
  const supplied = checkKeys(unchecked, operation.keys);
  const { engine, threads, onFailure = "throw", out } = supplied;
  if (onFailure !== "throw" && onFailure !== "nan")
    throw createMismatchError("OPTION", "options.onFailure", '"throw" or "nan"', onFailure);
  const dispatcher = getDispatcher(engine, "options.engine");
  const settings: CallSettings = {
    options: extras === undefined ? operation.defaults : { ...operation.defaults, ...extras },
    threads: threads === undefined ? undefined : checkThreads(threads, "options.threads"),
    throws: onFailure === "throw",
    out,
    outMatrices: operation.defaultOutMatrices,
    indexResults: undefined,
  };
  const choices = readRoutineOptions(operation, supplied, settings);
  if (out !== undefined) readOut(routine, operation, settings);
  if (routine.promotesRightHandSide === true) inputs[1] = promoteRightHandSide(dispatcher, inputs[0], inputs[1]);

  const { outMatrices } = settings;
  const operands = new Array(inputs.length + outMatrices.length);
  for (let index = 0; index < inputs.length; index++) operands[index] = inputs[index];
  for (let index = 0; index < outMatrices.length; index++) operands[inputs.length + index] = outMatrices[index];
  const encoded = routine.variant?.(settings.options) ?? choices;
  // A call that was prepared before `startThreads` has not chosen between the two memories.
  const variant = dispatcher.context.backend.unshared ? -1 - encoded : encoded;
  const cached = dispatcher.getPrepared(operation, variant, operands, settings);
  const call = cached.isRunning ? operation.prepare(operands, settings, dispatcher.context) : cached;
  return call.run(operands, settings) as Result;
}
