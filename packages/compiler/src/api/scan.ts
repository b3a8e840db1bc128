import { runCopy } from "@gemmsmith/runtime/api/copy";
import { slice } from "@gemmsmith/runtime/api/views";
import { checkInteger, checkKeys, checkObject, checkShape } from "@gemmsmith/runtime/dispatch/check";
import { type Dispatcher, getDefaultDispatcher } from "@gemmsmith/runtime/dispatch/dispatcher";
import { allocateZeros } from "@gemmsmith/runtime/matrix/create";
import { createError, createMismatchError, formatShape } from "@gemmsmith/runtime/matrix/errors";
import { checkExtraArguments } from "@gemmsmith/runtime/matrix/extra-arguments";
import { tracer } from "@gemmsmith/runtime/matrix/tracing";
import type { AnyMatrix } from "@gemmsmith/runtime/matrix/types";
import { type AnyFunction, CompiledFunction } from "../run/function.ts";
import { CompiledLoop } from "../run/loop.ts";
import type { Program } from "../run/program.ts";
import { findPlanes, type Storage, type TracedMatrix } from "../trace/matrix.ts";
import { type CompileOptions, readEngineOption } from "./compile.ts";
import { checkMatrices, listMatrices, mapMatrices } from "./tree.ts";

export interface ScanResult<Carry, Output> {
  /** The carry after the last step. */
  carry: Carry;
  /** Each step's output, stacked along a new first axis. */
  outputs: Output;
}

/** A longer `scan` inside a trace would be slower to compile unrolled than to run as a loop of its own. */
const MAX_UNROLLED_STEPS = 32;
const MAX_STEPS = 2 ** 31 - 1;
/** The steps that run one at a time after one that stopped the compiled loop. */
const RETRY_STEPS = 8;

const copyMatrix = (matrix: AnyMatrix, out?: AnyMatrix): AnyMatrix => runCopy(getDefaultDispatcher(), matrix, { out });

const getMatrices = (tree: unknown): AnyMatrix[] => [...listMatrices(tree, "").values()];

/** Returns the pairs of matrices with equal paths. Throws unless the paths, types and shapes are all equal. */
function pairMatrices(tree: unknown, expectedTree: unknown, name: string, reference: string): AnyMatrix[][] {
  const [actual, expected] = [listMatrices(tree, name), listMatrices(expectedTree, name)];
  if (actual.size !== expected.size || [...expected.keys()].some((path) => !actual.has(path))) {
    const [expectedPaths, actualPaths] = [expected, actual].map(
      (matrices) => [...matrices.keys()].join(", ") || "none",
    );
    throw createError(
      "ARGUMENT",
      `${name}: expected the matrices ${expectedPaths}, as in ${reference}, got ${actualPaths}`,
    );
  }
  return Array.from(expected, ([path, target]) => {
    const source = actual.get(path) as AnyMatrix;
    const [shape, expectedShape] = [formatShape(source.shape), formatShape(target.shape)];
    if (source.dtype !== target.dtype)
      throw createMismatchError("DTYPE", `${path}.dtype`, `${target.dtype}, as in ${reference}`, source.dtype);
    if (shape !== expectedShape)
      throw createError("SHAPE", `${path}.shape: expected ${expectedShape}, as in ${reference}, got ${shape}`);
    return [source, target];
  });
}

/** Returns a function of `(carry, input)` that runs `step`, updates `carry` in place, and returns the output. */
function createLoopBody(step: AnyFunction): AnyFunction {
  return (carry, input) => {
    // `step` may assign to the fields of its arguments, so it gets copies of the containers.
    const returned = step(
      mapMatrices(carry, "carry", (matrix) => matrix),
      input,
    );
    const result = checkKeys(checkObject(returned, "step()", "{ carry, output }"), ["carry", "output"], "step()");
    // A matrix that may share memory with the carry is copied before the carry is written.
    const carryPlanes = getMatrices(carry).flatMap((matrix) => findPlanes(matrix) ?? []);
    const isDisjoint = (plane: Storage): boolean => plane.origin === "temporary" && !carryPlanes.includes(plane);
    const detach = (matrix: AnyMatrix): AnyMatrix =>
      findPlanes(matrix)?.every(isDisjoint) ? matrix : copyMatrix(matrix);
    const output = mapMatrices(result.output, "step().output", detach);
    const next = mapMatrices(result.carry, "step().carry", detach);
    for (const [source, target] of pairMatrices(next, carry, "step().carry", "initial")) copyMatrix(source, target);
    return output;
  };
}

const loopBodies = /* @__PURE__ */ new WeakMap<AnyFunction, WeakMap<Dispatcher, CompiledFunction>>();
/** Undefined for a program that cannot loop inside WebAssembly. */
const compiledLoops = /* @__PURE__ */ new WeakMap<Program, CompiledLoop | undefined>();

function getLoopBody(step: AnyFunction, dispatcher: Dispatcher): CompiledFunction {
  const bodies = loopBodies.get(step) ?? new WeakMap<Dispatcher, CompiledFunction>();
  const body = bodies.get(dispatcher) ?? new CompiledFunction(createLoopBody(step), dispatcher);
  loopBodies.set(step, bodies.set(dispatcher, body));
  return body;
}

function getCompiledLoop(program: Program): CompiledLoop | undefined {
  if (!compiledLoops.has(program)) {
    const { args, result } = program.traced;
    const [carries, inputs, outputs] = [...args, result].map(getMatrices) as TracedMatrix[][];
    compiledLoops.set(program, CompiledLoop.create(program, { carries, inputs, outputs }));
  }
  return compiledLoops.get(program);
}

/** `inputs` must be validated. */
function countSteps(inputs: unknown): number {
  const matrices = [...listMatrices(inputs, "inputs")];
  if (matrices.length === 0)
    throw createMismatchError("ARGUMENT", "inputs", "a step count, or one matrix or more", inputs);
  const [firstPath, first] = matrices[0];
  for (const [path, { shape }] of matrices) {
    const expected = path === firstPath ? "at least one axis" : `${first.shape[0]} steps, like ${firstPath}`;
    if (shape.length === 0 || shape[0] !== first.shape[0])
      throw createError("SHAPE", `${path}.shape: expected ${expected}, got ${formatShape(shape)}`);
  }
  return first.shape[0];
}

/** One call of `scan`. */
class ScanRun {
  readonly carry: unknown;
  /** Allocated once the outputs' shapes are known. */
  outputs: unknown;
  private readonly body: CompiledFunction;
  private readonly dispatcher: Dispatcher;
  private readonly inputs: unknown;
  private readonly stepCount: number;

  constructor(step: AnyFunction, dispatcher: Dispatcher, initial: unknown, inputs: unknown, stepCount: number) {
    this.body = getLoopBody(step, dispatcher);
    this.dispatcher = dispatcher;
    this.carry = mapMatrices(initial, "initial", (matrix) => copyMatrix(matrix));
    this.inputs = inputs;
    this.stepCount = stepCount;
  }

  /** Without steps, the input is zeros, which serve to trace the shapes of the outputs. */
  private getArguments(stepIndex: number): unknown[] {
    const getInput = (matrix: AnyMatrix): AnyMatrix =>
      this.stepCount > 0 ? slice(matrix, stepIndex) : allocateZeros(matrix.shape.slice(1), matrix.dtype);
    return [this.carry, mapMatrices(this.inputs, "inputs", getInput)];
  }

  private allocateOutputs(output: unknown): void {
    this.outputs ??= mapMatrices(output, "", ({ shape, dtype }) =>
      allocateZeros(checkShape([this.stepCount, ...shape], "outputs.shape"), dtype),
    );
  }

  private runStep(stepIndex: number): void {
    const output = this.body.call(undefined, this.getArguments(stepIndex));
    if (stepIndex === 0) this.allocateOutputs(output);
    const targets = mapMatrices(this.outputs, "", (matrix) => slice(matrix, stepIndex));
    for (const [source, target] of pairMatrices(output, targets, "step().output", "the first step"))
      copyMatrix(source, target);
  }

  /** Runs steps from `first` in WebAssembly. Returns the range of steps that must then run one at a time. */
  private runCompiledSteps(first: number): [start: number, end: number] {
    const { body, stepCount } = this;
    const specialization = tracer ? undefined : body.acquire(undefined, this.getArguments(first));
    if (!specialization) return [first, stepCount];
    try {
      const program = specialization.program as Program;
      this.allocateOutputs(program.traced.result);
      const loop = stepCount > 0 ? getCompiledLoop(program) : undefined;
      if (!loop) return [first, stepCount];
      const [inputs, outputs] = [getMatrices(this.inputs), getMatrices(this.outputs)];
      for (let start = first; start < stepCount; start += loop.chunkSteps) {
        const count = Math.min(loop.chunkSteps, stepCount - start);
        const completed = loop.runChunk(this.dispatcher, program.frame, inputs, outputs, start, count);
        // If steps stop often, retrying after each would copy a chunk for every step.
        if (completed < count) return [start + completed, Math.min(start + completed + RETRY_STEPS, stepCount)];
      }
      return [stepCount, stepCount];
    } finally {
      body.release(specialization);
    }
  }

  run(): void {
    let stepIndex = 0;
    do {
      const [start, end] = this.runCompiledSteps(stepIndex);
      for (stepIndex = start; stepIndex < end; stepIndex++) this.runStep(stepIndex);
    } while (stepIndex < this.stepCount);
  }
}

/**
 * Runs `step(carry, input)` for each slice of `inputs` along the first axis, with the loop inside compiled code. `step`
 * is traced as in `compile`, and must return a carry with the types and shapes of `initial`.
 */
export function scan<Carry, Input extends object, Output = undefined>(
  step: (carry: Carry, input: Input) => { carry: NoInfer<Carry>; output?: Output },
  initial: Carry,
  inputs: Input,
  options?: CompileOptions,
): ScanResult<Carry, Output>;
/** Runs `step(carry)` `stepCount` times. */
export function scan<Carry, Output = undefined>(
  step: (carry: Carry, input: undefined) => { carry: NoInfer<Carry>; output?: Output },
  initial: Carry,
  stepCount: number,
  options?: CompileOptions,
): ScanResult<Carry, Output>;
export function scan(
  step: unknown,
  initial: unknown,
  inputs: unknown,
  options?: unknown,
): ScanResult<unknown, unknown> {
  if (arguments.length > 4) checkExtraArguments("scan", 4, arguments);
  if (typeof step !== "function") throw createMismatchError("ARGUMENT", "step", "a function", step);
  const dispatcher = readEngineOption(options) ?? getDefaultDispatcher();
  const isCount = typeof inputs === "number";
  const checkedInputs = isCount ? undefined : checkMatrices(inputs, "inputs");
  const stepCount = isCount ? checkInteger(inputs, 0, MAX_STEPS, "RANGE", "inputs") : countSteps(checkedInputs);
  if (stepCount === 0 || stepCount > MAX_UNROLLED_STEPS) tracer?.abandon(`scan with ${stepCount} steps`);
  const run = new ScanRun(step as AnyFunction, dispatcher, checkMatrices(initial, "initial"), checkedInputs, stepCount);
  run.run();
  return { carry: run.carry, outputs: run.outputs };
}
