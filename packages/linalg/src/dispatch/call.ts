import { getLinalgContext, type LinalgContext } from "../core/context.ts";
import {
  type Binding,
  bindOperands,
  checkMatrix,
  checkMutable,
  checkOutput,
  checkPlanes,
  countElements,
  createError,
  createMismatchError,
  createUnallocated,
  type DType,
  type EngineContext,
  formatShape,
  getThreadLimit,
  type Matrix,
  type OperandLayout,
  type Operands,
  OUT,
  type Prepared,
} from "../core/runtime.ts";
import { createOverlapPairs, type OverlapPair, resolveOverlaps } from "./aliasing.ts";
import { broadcastBatch, findUniformRunLength } from "./batch.ts";
import { createFailureError, Failure, type FailureKind } from "./failure.ts";
import { countPoints, type GroupBody, type Grouping, getFlatIndex } from "./group.ts";
import { Input } from "./input.ts";
import { assembleResult, bindIndexResults, createUnusedOutError } from "./outputs.ts";
import { IndexResult, Result } from "./result.ts";
import type { CallSettings, RoutineSignature } from "./types.ts";
import { checkInputMatrix } from "./validation.ts";

const NO_OPTIONS = {};

/**
 * One signature of a routine. The routine declares its inputs and then its results once; they are bound to the arrays
 * of each call.
 */
export class LinalgCall implements Prepared {
  readonly layouts: (OperandLayout | undefined)[];
  /** The current call's options. Enumerated options are the same in every call. */
  options: Record<string, unknown>;
  /** The broadcast leading axes of the inputs. */
  batch: readonly number[] = [];
  count = 1;
  /** Whether the call is running, which a reentrant call from a user callback must detect. */
  isRunning = false;
  private readonly routine: RoutineSignature;
  private engineContext: EngineContext;
  private operands: Operands;
  private throws = true;
  private threads = 1;
  private readonly inputs: Input[] = [];
  private readonly results: Result[] = [];
  private readonly indexResults: IndexResult[] = [];
  private readonly pairs: OverlapPair[] = [];
  private readonly body: () => void;

  constructor(
    routine: RoutineSignature & { prepare(call: LinalgCall): () => void },
    operands: Operands,
    { options }: CallSettings,
    engineContext: EngineContext,
  ) {
    this.routine = routine;
    this.engineContext = engineContext;
    this.operands = operands;
    this.options = options;
    this.layouts = operands.map(() => undefined);
    this.body = routine.prepare(this);
    for (const [index, field] of (routine.results ?? []).entries()) {
      if (operands[routine.inputs + index] && !this.layouts[routine.inputs + index]) throw createUnusedOutError(field);
    }
    this.operands = [];
    this.options = NO_OPTIONS;
  }

  /** The context for the first input's type. */
  get context(): LinalgContext {
    return getLinalgContext(this.engineContext, this.inputs[0].dtype);
  }

  /** For a routine whose time is mostly staging, which shared memory slows. It must precede any use of `context`. */
  avoidSharedMemory(): void {
    const { unshared } = this.engineContext.backend;
    if (unshared) this.engineContext = { ...this.engineContext, backend: unshared };
  }

  private addInput(name: string, isRightHandSide: boolean, mayBeComplex = false): Input {
    const [operand, [first]] = [this.inputs.length, this.inputs];
    const matrix = checkMatrix(this.operands[operand] as Matrix, name);
    checkInputMatrix(matrix, name, first, isRightHandSide, mayBeComplex);
    const input = new Input(matrix, name, !isRightHandSide);
    this.batch = broadcastBatch(this.batch, input);
    this.count = countElements(this.batch);
    this.operands[operand] = matrix;
    this.layouts[operand] = input.layout;
    this.inputs.push(input);
    return input;
  }

  /** Declares the next input. */
  declareMatrix(name: string): Input {
    return this.addInput(name, false);
  }

  declareSquare(name: string): Input {
    const input = this.addInput(name, false);
    if (input.rows === input.cols) return input;
    throw createError("SHAPE", `${name}.shape: expected a square matrix, got ${formatShape(input.shape)}`);
  }

  /**
   * Declares an input that may be a vector and need not be finite. If `mayBeComplex`, it may be complex when the first
   * input is real.
   */
  declareRightHandSide(name: string, rows?: number, mayBeComplex = false): Input {
    const input = this.addInput(name, true, mayBeComplex);
    if (rows === undefined || input.rows === rows) return input;
    const expected = `${rows} ${input.isVector ? "entries" : "rows"}, like ${this.inputs[0].name}`;
    throw createError("SHAPE", `${name}.shape: expected ${expected}, got ${formatShape(input.shape)}`);
  }

  /**
   * Declares a result whose shape is the batch axes followed by `shape`. A new complex result is planar if all complex
   * inputs are.
   */
  declareResult(shape: number[], field = "", dtype: DType = this.inputs[0].dtype): Result {
    const { inputs, routine } = this;
    const operand = routine.inputs + (routine.results?.indexOf(field) ?? 0);
    const [name, fullShape, supplied] = [
      field ? `${OUT}.${field}` : OUT,
      [...this.batch, ...shape],
      this.operands[operand],
    ];
    const complex = inputs.filter((input) => input.dtype === dtype && dtype.startsWith("complex"));
    const planar = complex.length > 0 && complex.every(({ layout }) => layout.planar);
    const matrix =
      supplied === undefined ? createUnallocated(fullShape, dtype, planar) : checkMatrix(supplied as Matrix, name);
    if (matrix.dtype !== dtype) throw createMismatchError("DTYPE", `${name}.dtype`, dtype, matrix.dtype);
    const result = new Result(matrix, name, shape.length, field, operand, supplied === undefined);
    if (supplied !== undefined) {
      checkOutput(matrix, fullShape, name);
      this.operands[operand] = matrix;
      this.layouts[operand] = result.layout;
      // A single matrix is read completely before any of its results is written.
      const others = [...(this.count > 1 ? inputs : []), ...this.results.filter(({ isNew }) => !isNew)];
      this.pairs.push(...createOverlapPairs(result, others, this.layouts));
    }
    this.results.push(result);
    return result;
  }

  /**
   * Declares `perMatrix` integers per matrix. Without `perMatrix` there is one, which for a single matrix is a plain
   * number. A failed matrix gets `failureValue`.
   */
  declareIndices(field: string, failureValue: number, perMatrix?: number): IndexResult {
    this.indexResults.push(
      new IndexResult(
        field,
        failureValue,
        this.count,
        perMatrix ?? 1,
        perMatrix === undefined && this.batch.length === 0,
      ),
    );
    return this.indexResults[this.indexResults.length - 1];
  }

  selectMatrix(index: number): void {
    const { batch, inputs, results } = this;
    for (const input of inputs) input.location.offset = input.getOffset(batch, index);
    for (const result of results) result.location.offset = result.getOffset(batch, index);
  }

  /** Throws for the matrix at `index` or, under `onFailure: "nan"`, selects it and fills its results with NaN. */
  fail(context: LinalgContext, failure: Failure | FailureKind, index: number): void {
    if (this.throws)
      throw createFailureError(
        failure instanceof Failure ? failure : new Failure(failure),
        this.inputs[0].name,
        this.batch,
        index,
      );
    this.selectMatrix(index);
    for (const result of this.results) result.fill(context, Number.NaN);
    for (const list of this.indexResults)
      for (let i = 0; i < list.perMatrix; i++) list.set(index, i, list.failureValue);
  }

  /** Runs `body` on the current matrix, and calls `fail` if it throws a `Failure`. */
  tryMatrix(context: LinalgContext, index: number, body: (context: LinalgContext, index: number) => void): void {
    try {
      body(context, index);
    } catch (thrown) {
      if (!(thrown instanceof Failure)) throw thrown;
      this.fail(context, thrown, index);
    }
  }

  /**
   * Returns a function that runs `body` on each matrix with an empty stack. `body` must load its inputs first, and may
   * throw a `Failure`.
   */
  forEachMatrix(body: (context: LinalgContext, index: number) => void): () => void {
    return this.forEachRun(1, (context, index) => this.tryMatrix(context, index, body));
  }

  /**
   * Returns a function that runs `body` once for each group, and its solver on up to `maxCount` matrices at a time. A
   * `Failure` in `body` fails the whole group, and one in the solver fails its run.
   */
  forEachGroup({ groupAxes, runAxis, repeatAxes }: Grouping, maxCount: number, body: GroupBody): () => void {
    const { length, step, axis } = runAxis;
    const runLength = Math.ceil(length / Math.ceil(length / maxCount));
    return this.withWorkspace((context) => {
      const { workspace } = context;
      const base = workspace.top;
      // Groups may interleave, so the failure with the lowest index is known only at the end.
      let [firstFailure, endIndex]: [Failure | undefined, number] = [undefined, this.count];
      for (let group = 0; group < countPoints(groupAxes); group++) {
        const first = getFlatIndex(groupAxes, group);
        let [top, solveRun]: [number, ReturnType<GroupBody> | undefined] = [base, undefined];
        let groupFailure: Failure | undefined;
        const retainAllocations = (): void => {
          top = workspace.top;
        };
        for (let repeat = 0; repeat < countPoints(repeatAxes); repeat++) {
          for (let start = 0; start < length; start += runLength) {
            const index = first + getFlatIndex(repeatAxes, repeat) + start * step;
            if (index >= endIndex) break;
            const count = Math.min(runLength, length - start);
            this.selectMatrix(index);
            workspace.top = top;
            try {
              if (groupFailure) throw groupFailure;
              if (!solveRun) {
                solveRun = body(context, index, retainAllocations);
                retainAllocations();
              }
              solveRun({ index, count, step, axis });
            } catch (thrown) {
              if (!(thrown instanceof Failure)) throw thrown;
              if (!solveRun) groupFailure = thrown;
              if (this.throws) [firstFailure, endIndex] = [thrown, index];
              else for (let item = 0; item < count; item++) this.fail(context, thrown, index + item * step);
            }
          }
        }
      }
      if (firstFailure) this.fail(context, firstFailure, endIndex);
    });
  }

  /**
   * Returns a function that runs `body` on up to `maxCount` uniformly strided matrices at a time, with every `location`
   * at the first.
   */
  forEachRun(maxCount: number, body: (context: LinalgContext, index: number, count: number) => void): () => void {
    const run = findUniformRunLength(this.batch, [...this.inputs, ...this.results]);
    return this.withWorkspace((context) => {
      const { workspace } = context;
      const { top } = workspace;
      for (let index = 0, length = 0; index < this.count; index += length) {
        length = Math.min(maxCount, run - (index % run));
        if (index > 0) this.selectMatrix(index);
        workspace.top = top;
        body(context, index, length);
      }
    });
  }

  /** Returns a function that runs `body` as one call on the workspace, unless every matrix is empty. */
  private withWorkspace(body: (context: LinalgContext) => void): () => void {
    const { inputs, results, indexResults, context } = this;
    const { workspace, shared } = context;
    // A batch of empty matrices can be arbitrarily long. Each has rank 0, and a single column has index 0.
    const isEmpty = [inputs[0], ...results].every(({ rows, cols }) => rows * cols === 0);
    if (isEmpty && indexResults.every(({ perMatrix }) => perMatrix < 2)) {
      return () => {
        for (const list of indexResults) list.data?.fill(0);
      };
    }
    return () => {
      const { top } = workspace;
      shared.threads = this.threads;
      workspace.activeCalls++;
      try {
        body(context);
      } finally {
        workspace.endCall(top);
      }
    };
  }

  /** Runs a call with this signature. */
  run(operands: Operands, settings: CallSettings): unknown {
    const { inputs, results, indexResults, routine } = this;
    const bindings = bindOperands(this.layouts, operands);
    if (this.pairs.length > 0) resolveOverlaps(this.pairs, bindings);
    this.isRunning = true;
    this.options = settings.options;
    this.throws = settings.throws;
    this.threads = getThreadLimit(this.engineContext, settings.threads);
    try {
      for (let index = 0; index < inputs.length; index++) inputs[index].bind(bindings[index] as Binding);
      for (let index = 0; index < results.length; index++) {
        const result = results[index];
        let binding = bindings[result.operand];
        if (binding === undefined) binding = bindings[result.operand] = result.layout.allocateZeros();
        else if (binding.imag !== undefined) checkPlanes({ ...result.layout.toUnallocated(), ...binding }, result.name);
        checkMutable(binding.data, binding.imag);
        result.bind(binding);
      }
      if (routine.indexResults !== undefined) bindIndexResults(indexResults, settings.indexResults);
      this.body();
      if (routine.results !== undefined)
        return assembleResult(results, indexResults, routine.inputs, bindings, settings);
      return routine.indexResults !== undefined ? indexResults[0].value : (settings.out ?? bindings[routine.inputs]);
    } finally {
      for (let index = 0; index < inputs.length; index++) inputs[index].unbind();
      for (let index = 0; index < results.length; index++) results[index].unbind();
      for (let index = 0; index < indexResults.length; index++) indexResults[index].data = undefined;
      this.options = NO_OPTIONS;
      this.isRunning = false;
    }
  }
}
