/** Converts validated calls to graph nodes. Their addresses are relative to a storage until a segment relocates them. */
import { elementTypes, wideTypes } from "@gemmsmith/runtime/matrix/arrays";
import { getScalarsPerElement } from "@gemmsmith/runtime/matrix/layout";
import type { Complex, DType } from "@gemmsmith/runtime/matrix/types";
import { A, type Axis, B, BIAS, C, type Problem } from "@gemmsmith/runtime/plan/problem";
import type { CopyNode, Node, Operand, ProductNode, ReductionNode } from "../graph.ts";
import { PLANES, type Storage, TracedMatrix } from "./matrix.ts";

export interface StorageOperand extends Operand {
  planes: Storage[];
}

export const isWide = ({ dtype, shape }: TracedMatrix): boolean =>
  wideTypes.includes(dtype as DType) && !shape.includes(0);

/** `view` must have a wide type. */
export function toOperand(view: TracedMatrix): StorageOperand {
  const { bytes, parts } = elementTypes[view.dtype];
  const [unit, planes] = [getScalarsPerElement(view), view[PLANES]];
  return {
    dtype: view.dtype as DType,
    shape: [...view.shape],
    strides: view.strides.map((stride, axis) => (view.shape[axis] > 1 ? stride * unit : 0)),
    address: view.offset * unit * bytes,
    imagOffset: planes.length > 1 ? planes[0].length + 1 : parts - 1,
    conj: view.conj && parts === 2,
    planes,
  };
}

/** Returns `view` with another shape and strides. */
export const withLayout = (
  view: TracedMatrix,
  shape: number[],
  strides: number[],
  offset = view.offset,
): TracedMatrix => new TracedMatrix(view.dtype, view[PLANES], { shape, strides, offset }, view.conj);

export function broadcastView(view: TracedMatrix, shape: number[]): TracedMatrix {
  const extra = shape.length - view.shape.length;
  const strides = shape.map((_, axis) => (view.shape[axis - extra] > 1 ? view.strides[axis - extra] : 0));
  return withLayout(view, shape, strides);
}

/** Returns a copy of `node` in which `replace` has mapped each operand, inputs first. */
export function mapOperands(node: Node, replace: (operand: StorageOperand, isWritten: boolean) => Operand): Node {
  const read = (operand: Operand): Operand => replace(operand as StorageOperand, false);
  const write = (operand: Operand): Operand => replace(operand as StorageOperand, true);
  switch (node.kind) {
    case "product":
      return { ...node, a: read(node.a), b: read(node.b), bias: node.bias && read(node.bias), c: write(node.c) };
    case "copy":
      return { ...node, from: read(node.from), to: write(node.to) };
    case "elementwise":
      return {
        ...node,
        inputs: node.inputs.map((input) => ("re" in input ? input : read(input))),
        out: write(node.out),
      };
    case "reduction":
      return { ...node, input: read(node.input), out: write(node.out) };
    case "linalg": {
      const inputs = node.inputs.map(read);
      const outputs = Object.entries(node.outputs).map(([field, output]) => [field, write(output)]);
      return { ...node, inputs, outputs: Object.fromEntries(outputs) };
    }
  }
}

export const isZero = ({ re, im }: Complex): boolean => re === 0 && im === 0;

export const createCopyNode = (from: TracedMatrix, to: TracedMatrix): CopyNode => ({
  kind: "copy",
  from: toOperand(broadcastView(from, to.shape)),
  to: toOperand(to),
});

const UNIT_AXIS: Axis = { length: 1, strides: [0, 0, 0, 0] };

type ProblemAxes = Pick<Problem, "batch" | "rows" | "cols" | "depth">;

/**
 * `views` are A, B, C and the bias. All but the last axis of rows, and of columns, become batch axes. Returns undefined
 * if the depth has several axes.
 */
export function createProductNode(
  { batch, rows, cols, depth }: ProblemAxes,
  views: (TracedMatrix | undefined)[],
  alpha: Complex,
  beta: Complex,
): ProductNode | undefined {
  if (depth.length > 1 || depth[0]?.length === 0) return undefined;
  const [m, n, k] = [rows, cols, depth].map((axes) => axes.at(-1) ?? UNIT_AXIS);
  const outerAxes = [...batch, ...rows.slice(0, -1), ...cols.slice(0, -1)];
  const createOperand = (buffer: number, ...matrixAxes: Axis[]): Operand => {
    const axes = [...outerAxes, ...matrixAxes];
    const [shape, strides] = [axes.map(({ length }) => length), axes.map((axis) => axis.strides[buffer])];
    return toOperand(withLayout(views[buffer] as TracedMatrix, shape, strides));
  };
  const [a, b, c] = [createOperand(A, m, k), createOperand(B, k, n), createOperand(C, m, n)];
  return { kind: "product", a, b, c, bias: views[BIAS] && createOperand(BIAS, m, n), alpha, beta, isHermitian: false };
}

/** Returns the node of an `einsum` that only permutes `from`. */
export function createPermutationNode({ batch, rows, cols }: ProblemAxes, from: TracedMatrix, to: TracedMatrix): Node {
  const axes = [...batch, ...rows, ...cols];
  const shape = axes.map(({ length }) => length);
  const getStrides = (buffer: number): number[] => axes.map(({ strides }) => strides[buffer]);
  return createCopyNode(withLayout(from, shape, getStrides(A)), withLayout(to, shape, getStrides(C)));
}

/** `left` is the conjugate of `right`. */
export function createGramNode(
  left: TracedMatrix,
  right: TracedMatrix,
  out: TracedMatrix,
  alpha: Complex,
  beta: Complex,
): ProductNode {
  const swapLastTwo = (values: number[]): number[] => [...values.slice(0, -2), ...values.slice(-2).reverse()];
  const a = toOperand(withLayout(left, swapLastTwo(left.shape), swapLastTwo(left.strides)));
  return {
    kind: "product",
    a,
    b: toOperand(right),
    c: toOperand(out),
    bias: undefined,
    alpha,
    beta,
    isHermitian: true,
  };
}

/** Returns copies of `inputs` into consecutive slices of `out`. */
export function createConcatenationNodes(inputs: TracedMatrix[], out: TracedMatrix): Node[] {
  const axis = out.shape.findIndex((length, index) => inputs[0].shape[index] !== length);
  let { offset } = out;
  return inputs.map((input) => {
    const node = createCopyNode(input, withLayout(out, input.shape, out.strides, offset));
    offset += input.shape[axis] * out.strides[axis];
    return node;
  });
}

/** The order of the vector norm that each reduction loop computes. The loop of squares is the default norm. */
const NORM_ORDERS: Record<string, number | undefined> = { magnitudes: 1, largestMagnitude: Infinity };

/** Axes of length 1 are dropped from `axes`, so that the second pass of a matrix norm is a vector norm. */
export function createReductionNode(
  name: string,
  loop: string,
  axes: number[],
  input: TracedMatrix,
  out: TracedMatrix,
): ReductionNode {
  const longAxes = axes.filter((axis) => input.shape[axis] > 1);
  const reducedAxes = longAxes.length > 0 ? longAxes : axes.slice(0, 1);
  const inputAxes = [...input.shape.keys()].filter((axis) => reducedAxes.includes(axis) || !axes.includes(axis));
  const outAxes = [...out.shape.keys()].filter((axis) => out.shape.length < input.shape.length || !axes.includes(axis));
  const selectAxes = (view: TracedMatrix, selected: number[]): Operand =>
    toOperand(
      withLayout(
        view,
        selected.map((axis) => view.shape[axis]),
        selected.map((axis) => view.strides[axis]),
      ),
    );
  const axis = inputAxes.flatMap((inputAxis, index) => (reducedAxes.includes(inputAxis) ? [index] : []));
  const options = { axis, keepDims: false, ord: NORM_ORDERS[loop] };
  return { kind: "reduction", name, options, input: selectAxes(input, inputAxes), out: selectAxes(out, outAxes) };
}

/**
 * Returns `nodes`, preceded by a copy of each input that shares a storage with `outputs`. A call behaves as if it read
 * all its inputs first, whereas a node's outputs may not overlap its inputs.
 */
export function separateInputs(
  nodes: Node[],
  outputs: TracedMatrix[],
  createTemporary: (dtype: DType, shape: number[]) => TracedMatrix,
): Node[] {
  const written = outputs.flatMap((output) => output[PLANES]);
  const copies: Node[] = [];
  const separated = nodes.map((node) =>
    mapOperands(node, (operand, isWritten) => {
      if (isWritten || !operand.planes.some((storage) => written.includes(storage))) return operand;
      const { dtype, shape, strides, conj } = operand;
      const storedShape = shape.map((length, axis) => (strides[axis] === 0 ? 1 : length));
      const to = toOperand(createTemporary(dtype, storedShape));
      copies.push({ kind: "copy", from: { ...operand, shape: storedShape, conj: false }, to });
      return { ...to, shape, conj };
    }),
  );
  return [...copies, ...separated];
}
