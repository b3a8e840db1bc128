/** Implements the runtime's trace hooks. It validates each call as the library does, and reads and writes no values. */
import { backendTraits } from "@gemmsmith/generator/generated/manifest";
import type { LinalgCall } from "@gemmsmith/linalg/dispatch/call";
import type { IndexResult, Result } from "@gemmsmith/linalg/dispatch/result";
import type { CallSettings } from "@gemmsmith/linalg/dispatch/types";
import { runCopy } from "@gemmsmith/runtime/api/copy";
import { checkAnyMatrix, checkOffset, checkShape, checkStrides } from "@gemmsmith/runtime/dispatch/check";
import { describeProduct } from "@gemmsmith/runtime/dispatch/describe";
import {
  type Dispatcher,
  getDefaultDispatcher,
  type Operands,
  type Operation,
  type Prepared,
} from "@gemmsmith/runtime/dispatch/dispatcher";
import type { OperandLayout } from "@gemmsmith/runtime/dispatch/operand-layout";
import type { ProductCallOptions } from "@gemmsmith/runtime/dispatch/options";
import { getPrepacked, getPrepackedMatrix, type Side } from "@gemmsmith/runtime/dispatch/prepacked-operands";
import { dispatchProduct, prepareProduct, type ResultName } from "@gemmsmith/runtime/dispatch/products";
import { getElementType, getRealDType } from "@gemmsmith/runtime/matrix/arrays";
import { storeEntry } from "@gemmsmith/runtime/matrix/entries";
import { createError } from "@gemmsmith/runtime/matrix/errors";
import { getExtent, getScalarsPerElement } from "@gemmsmith/runtime/matrix/layout";
import { runWithTracer, type Tracer } from "@gemmsmith/runtime/matrix/tracing";
import type { AnyMatrix, DType, Matrix } from "@gemmsmith/runtime/matrix/types";
import type { Node } from "../graph.ts";
import { ArrayRegistry } from "./arrays.ts";
import type { Frame } from "./frame.ts";
import { findPlanes, PLANES, rejectRead, type Storage, TracedMatrix } from "./matrix.ts";
import { createCopyNode, createProductNode, isWide, separateInputs, toOperand, withLayout } from "./nodes.ts";
import { areScalarsSupported, createOperationNodes } from "./operations.ts";
import { type Call, Trace } from "./trace.ts";

type OptionalView = TracedMatrix | undefined;

/** What every prepared operation but a product and a linalg routine has. */
interface PreparedOperation extends Prepared {
  result: OperandLayout;
  run(operands: Operands, ...runArguments: unknown[]): AnyMatrix;
}

interface CallDescription extends Pick<Call, "name" | "run"> {
  dispatcher?: Dispatcher;
  inputs: OptionalView[];
  outputs: TracedMatrix[];
  newOutputs: TracedMatrix[];
  /** Called only if every operand is wide and not empty. */
  createNodes(): Node[] | undefined;
}

/** The fields of a captured matrix that select its elements' memory. */
export interface CapturedMatrix extends Pick<AnyMatrix, "data" | "offset"> {
  matrix: AnyMatrix;
}

const getStorages = (views: TracedMatrix[]): Storage[] => views.flatMap((view) => view[PLANES]);

function resolveViews(frame: Frame, views: OptionalView[]): Operands {
  const operands: Operands = new Array(views.length);
  for (let index = 0; index < views.length; index++) {
    const view = views[index];
    operands[index] = view && frame.resolveView(view);
  }
  return operands;
}

export class Recorder implements Tracer {
  readonly trace = new Trace();
  readonly arrays = new ArrayRegistry(this.trace, (reason) => this.abandonBecause(reason));
  readonly captured = new Map<AnyMatrix, CapturedMatrix>();
  /** Why the function must run uncompiled. It outlasts the exception, which the function may catch. */
  abandonReason: string | undefined;

  abandonBecause(reason: string): never {
    this.abandonReason ??= reason;
    throw createError("TRACE", `fn runs uncompiled, because ${reason}`);
  }

  abandon(name: string): never {
    return this.abandonBecause(`it calls ${name}`);
  }

  abandonAsync(name: string): Promise<never> {
    this.abandonReason ??= `it calls ${name}`;
    return new Promise(() => {});
  }

  rejectRead(subject: string): never {
    return rejectRead(subject);
  }

  registerAllocation(matrix: AnyMatrix): void {
    this.arrays.registerAllocation(matrix);
  }

  registerView(matrix: AnyMatrix): void {
    this.arrays.registerView(matrix);
  }

  checkMatrix(value: unknown, name: string): TracedMatrix {
    const planes = findPlanes(value);
    const matrix = value as AnyMatrix;
    if (!planes) {
      const checked = runWithTracer(undefined, () => checkAnyMatrix(matrix, name));
      if (this.arrays.isCaptured(checked.data))
        this.captured.set(matrix, { matrix, data: matrix.data, offset: checked.offset });
      return this.arrays.toTraced(checked);
    }
    if (this.trace.storages[planes[0].index] !== planes[0])
      throw createError("TRACE", `${name}: expected a matrix of this trace, got one that was stored during another`);
    const shape = checkShape(matrix.shape, name, ".shape");
    const layout = {
      shape,
      strides: checkStrides(matrix.strides, shape, name),
      offset: checkOffset(matrix.offset, name),
    };
    const [low, high] = shape.includes(0) ? [0, -1] : getExtent(layout);
    const isValid =
      getElementType(matrix.dtype)?.kind === planes[0].kind &&
      typeof matrix.conj === "boolean" &&
      (matrix.imag !== undefined) === planes.length > 1 &&
      !Object.getOwnPropertyDescriptor(matrix, "data")?.enumerable &&
      low >= 0 &&
      (high + 1) * getScalarsPerElement(matrix) <= planes[0].length;
    if (!isValid) this.abandonBecause("it builds a matrix from the fields of another");
    return new TracedMatrix(matrix.dtype, planes, layout, matrix.conj);
  }

  createPlaneView(matrix: AnyMatrix, isImag: boolean, strides: number[], offset: number): AnyMatrix {
    const planes = (matrix as TracedMatrix)[PLANES];
    const plane = planes[isImag ? planes.length - 1 : 0];
    return new TracedMatrix(
      getRealDType(matrix.dtype as DType),
      [plane],
      { shape: matrix.shape, strides, offset },
      false,
    );
  }

  private addCall({ name, dispatcher, inputs, outputs, newOutputs, createNodes, run }: CallDescription): void {
    const { trace, arrays } = this;
    const suppliedInputs = inputs.filter((input) => input !== undefined);
    for (const input of suppliedInputs) arrays.reportUse(input, false);
    for (const output of outputs) arrays.reportUse(output, true);
    const views = [...suppliedInputs, ...outputs];
    const firstScratch = trace.storages.length;
    let nodes = views.every(isWide) ? createNodes() : undefined;
    nodes &&= separateInputs(nodes, outputs, (dtype, shape) => trace.createTemporary(dtype, shape));
    const scratch = trace.storages.slice(firstScratch).filter(({ origin }) => origin === "temporary");
    const backend = name === "copy" ? undefined : dispatcher?.context?.backend;
    const rounding = backend && backendTraits[backend.name].rounding;
    const allocated = [...getStorages(newOutputs), ...scratch];
    trace.addCall({ name, storages: getStorages(views), allocated, nodes, rounding, run });
  }

  private createResult(layout: OperandLayout): TracedMatrix {
    return this.trace.createMatrix(layout, 0, "temporary");
  }

  /** Returns a copy of `view` that the traced function may modify. */
  private exposeView(view: TracedMatrix): TracedMatrix {
    return withLayout(view, view.shape, view.strides);
  }

  recordProduct(target: object, kind: string, a: unknown, b: unknown, c: unknown, settings: object): AnyMatrix {
    const [dispatcher, resultName, options] = [
      target as Dispatcher,
      kind as ResultName,
      settings as ProductCallOptions,
    ];
    const { postOp, method, alpha, beta } = options;
    const handles = [a, b].map((operand, side) => getPrepacked(operand, "ab"[side] as Side));
    const factors = [a, b].map((operand, side) =>
      handles[side] ? getPrepackedMatrix(handles[side], "ab"[side] as Side) : operand,
    );
    const operands = [...factors, c, options.bias, postOp?.scale] as Operands;
    const prepared = prepareProduct(resultName, 0, operands, options, dispatcher.context);
    const [left, right, supplied, bias, scale] = operands as [TracedMatrix, TracedMatrix, ...OptionalView[]];
    const out = supplied ?? this.createResult(prepared.c);
    const isStandard = method === "standard" && !postOp && !handles.some(Boolean);
    const [leftHandle, rightHandle] = [a, b].map((operand, side) => handles[side] && (operand as AnyMatrix));
    this.addCall({
      name: kind === "c" ? "gemm" : "matmul",
      dispatcher,
      inputs: [left, right, bias, scale],
      outputs: [out],
      newOutputs: supplied ? [] : [out],
      createNodes() {
        if (!isStandard || !areScalarsSupported(options, out, !supplied)) return undefined;
        const axes = describeProduct({ a: left, b: right, c: out, bias }, resultName);
        return [createProductNode(axes, [left, right, out, bias], alpha, beta) as Node];
      },
      run(frame) {
        let bound = bias ? { ...options, bias: frame.resolveView(bias) } : options;
        if (scale && postOp) bound = { ...bound, postOp: { ...postOp, scale: frame.resolveView(scale) } };
        const [x, y] = [leftHandle ?? frame.resolveView(left), rightHandle ?? frame.resolveView(right)];
        const result = dispatchProduct(dispatcher, resultName, x, y, supplied && frame.resolveView(supplied), bound);
        if (!supplied) frame.bindResult(out, result);
      },
    });
    return (c as AnyMatrix | undefined) ?? this.exposeView(out);
  }

  recordCopy(from: AnyMatrix, to: AnyMatrix): AnyMatrix {
    return this.checkMatrix(runCopy(getDefaultDispatcher(), from, { out: to }), "out");
  }

  recordStore(matrix: AnyMatrix, offset: number, re: number, im: number): void {
    const entry = withLayout(matrix as TracedMatrix, [], [], offset);
    this.addCall({
      name: "set",
      inputs: [],
      outputs: [entry],
      newOutputs: [],
      createNodes: () => [createCopyNode(this.trace.createScalar(entry.dtype as DType, re, im), entry)],
      run(frame) {
        const target = checkAnyMatrix(frame.resolveView(entry), "m");
        storeEntry(target as Matrix, target.offset, re, im);
      },
    });
  }

  interceptCall(target: object, key: object, variant: number, operands: unknown[], options: unknown): unknown {
    const [dispatcher, operation] = [target as Dispatcher, key as Operation<Prepared, unknown>];
    const prepared = dispatcher.lookUpPrepared(operation, variant, operands as Operands, options);
    // Code that bypasses `run` then fails on the traced operands, instead of computing once with captured ones.
    for (const [index, layout] of prepared.layouts.entries())
      if (layout) operands[index] = this.checkMatrix(operands[index], layout.name);
    const run = (bound: unknown[], ...runArguments: unknown[]): unknown => {
      const views = bound.map((operand, index) =>
        prepared.layouts[index] ? this.checkMatrix(operand, "operand") : undefined,
      );
      return "isRunning" in prepared
        ? this.recordRoutine(dispatcher, operation, prepared as LinalgCall, views, runArguments[0] as CallSettings)
        : this.recordOperation(dispatcher, operation, prepared as PreparedOperation, options, views, runArguments);
    };
    return Object.create(prepared, { run: { value: run } });
  }

  private recordOperation(
    dispatcher: Dispatcher,
    operation: Operation<Prepared, unknown>,
    prepared: PreparedOperation,
    options: unknown,
    views: OptionalView[],
    runArguments: unknown[],
  ): unknown {
    const isContraction = "stages" in prepared;
    const name = isContraction ? ("makeHermitian" in prepared ? "gram" : "einsum") : operation.name;
    if (name === undefined || prepared.result === undefined) this.abandon("a function that cannot be recorded");
    if ("loop" in operation && runArguments[0] === true) rejectRead(`${name} with a plain number as its result`);
    const outIndex = prepared.layouts.indexOf(prepared.result);
    const isNew = outIndex < 0;
    const out = views[outIndex] ?? this.createResult(prepared.result);
    // `out` is the first operand of an array function, and the last of a copy or a contraction.
    const inputs = views.filter((view, index) => index !== outIndex && (view !== undefined || index > 0));
    const contractionOptions = isContraction ? (runArguments[0] as ProductCallOptions) : undefined;
    const replayArguments = contractionOptions ? [{ ...contractionOptions, out: undefined }] : runArguments;
    const call = {
      operation: isContraction ? { name } : operation,
      prepared,
      options,
      runArguments,
      inputs,
      out,
      isNew,
    };
    this.addCall({
      name,
      dispatcher,
      inputs,
      outputs: [out],
      newOutputs: isNew ? [out] : [],
      createNodes: () => createOperationNodes(call, this.trace),
      run(frame) {
        const result = prepared.run(resolveViews(frame, views), ...replayArguments);
        if (isNew) frame.bindResult(out, result);
      },
    });
    return contractionOptions?.out ?? this.exposeView(out);
  }

  private recordRoutine(
    dispatcher: Dispatcher,
    operation: Operation<Prepared, unknown>,
    prepared: LinalgCall,
    views: OptionalView[],
    settings: CallSettings,
  ): unknown {
    const name = operation.name as string;
    const { results, indexResults } = prepared as unknown as { results: Result[]; indexResults: IndexResult[] };
    if (name === "nullSpace") rejectRead("nullSpace, whose result's shape depends on the rank,");
    if (results.length === 0 && prepared.batch.length === 0 && settings.out === undefined) rejectRead(name);
    if (results.length === 0 || Object.values(settings.indexResults ?? {}).some(Boolean))
      this.abandonBecause(`it uses the integer results of ${name}`);
    const inputs = views.slice(0, views.length - settings.outMatrices.length) as TracedMatrix[];
    const outputs = results.map(({ operand, layout }) => views[operand] ?? this.createResult(layout));
    const options = Object.entries({ ...settings.options, onFailure: settings.throws ? undefined : "nan" });
    const replaySettings = { ...settings, out: undefined, outMatrices: settings.outMatrices.map(() => undefined) };
    const createNode = (): Node => ({
      kind: "linalg",
      name,
      options: Object.fromEntries(options.filter(([, value]) => value !== undefined)),
      inputs: inputs.map(toOperand),
      outputs: Object.fromEntries(results.map(({ field }, index) => [field, toOperand(outputs[index])])),
    });
    this.addCall({
      name,
      dispatcher,
      inputs,
      outputs,
      newOutputs: outputs.filter((_, index) => results[index].isNew),
      createNodes: () => (indexResults.length > 0 ? undefined : [createNode()]),
      run(frame) {
        const operands = resolveViews(frame, views);
        const call = prepared.isRunning ? operation.prepare(operands, replaySettings, dispatcher.context) : prepared;
        const returned = (call as LinalgCall).run(operands, replaySettings) as AnyMatrix & Record<string, AnyMatrix>;
        for (let index = 0; index < results.length; index++) {
          const { field, isNew } = results[index];
          if (isNew) frame.bindResult(outputs[index], field ? returned[field] : returned);
        }
      },
    });
    if (indexResults.length === 0 && results.every(({ isNew }) => !isNew)) return settings.out;
    if (results[0].field === "") return this.exposeView(outputs[0]);
    const fields: Record<string, unknown> = {};
    for (const [index, { field, operand }] of results.entries())
      fields[field] = settings.outMatrices[operand - inputs.length] ?? this.exposeView(outputs[index]);
    for (const { field } of indexResults) {
      const get = (): never => this.abandonBecause(`it uses the ${field} of ${name}`);
      Object.defineProperty(fields, field, { get, enumerable: true });
    }
    return fields;
  }
}
