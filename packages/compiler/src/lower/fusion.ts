/** Joins a product and the sum or difference that follows it into one node, with the same bits. */
import { dtypes } from "@gemmsmith/generator/specs/dtypes";
import { countElements, getExtent } from "@gemmsmith/runtime/matrix/layout";
import type { ElementwiseNode, Node, Operand, ProductNode } from "../graph.ts";

/** Returns the addresses of the operand's first and last scalars. */
function getByteExtent({ dtype, shape, strides, address, imagOffset }: Operand): number[] {
  const extent = getExtent({ shape: [...shape, 2], strides: [...strides, imagOffset], offset: 0 });
  return extent.map((index) => address + index * dtypes[dtype].precision);
}

function mayOverlap(x: Operand, y: Operand): boolean {
  const [[xFirst, xLast], [yFirst, yLast]] = [x, y].map(getByteExtent);
  return xFirst <= yLast && yFirst <= xLast;
}

/** Returns the axis of `view` for each axis of `c`, or undefined unless both have exactly the same elements. */
function matchAxes(c: Operand, view: Operand): number[] | undefined {
  const axes = c.shape.map((length, axis) =>
    view.shape.findIndex((viewLength, index) => viewLength === length && view.strides[index] === c.strides[axis]),
  );
  const isSame =
    (["address", "imagOffset", "conj"] as const).every((field) => c[field] === view[field]) &&
    countElements(c.shape) === countElements(view.shape) &&
    axes.every((viewAxis, axis) => viewAxis >= 0 || c.shape[axis] === 1);
  return isSame ? axes : undefined;
}

function fuseSum(product: ProductNode, { name, inputs, out }: ElementwiseNode): ProductNode | undefined {
  const { a, b, c, bias, beta, isHermitian } = product;
  const operands = inputs as Operand[];
  const isFusible =
    (name === "add" || name === "subtract") &&
    !(bias || isHermitian || beta.re !== 0 || beta.im !== 0) &&
    [out, ...operands].every(({ dtype }) => dtype === c.dtype) &&
    ![a, b].some((factor) => mayOverlap(factor, out));
  const index = isFusible ? operands.findIndex((input) => input.isOnlyRead && matchAxes(c, input)) : -1;
  if (index < 0) return undefined;
  const axes = matchAxes(c, operands[index]) as number[];
  const toProductAxes = (x: Operand): Operand => ({
    ...x,
    shape: c.shape,
    strides: axes.map((axis) => x.strides[axis] ?? 0),
  });
  const subtrahend = name === "add" ? undefined : index === 0 ? "bias" : "product";
  return { ...product, c: toProductAxes(out), bias: toProductAxes(operands[1 - index]), subtrahend };
}

export function fuseNodes(nodes: Node[]): Node[] {
  const result: Node[] = [];
  for (const node of nodes) {
    const previous = result.at(-1);
    const fused = previous?.kind === "product" && node.kind === "elementwise" && fuseSum(previous, node);
    if (fused) result[result.length - 1] = fused;
    else result.push(node);
  }
  return result;
}
