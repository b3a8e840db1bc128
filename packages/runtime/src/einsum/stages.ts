/** Converts a tensor network to the products that contract it. */
import { MAX_DIMENSION } from "@gemmsmith/generator/generated/job";
import { elementTypes } from "../matrix/arrays.ts";
import { createError, formatValue } from "../matrix/errors.ts";
import { getDenseStrides } from "../matrix/layout.ts";
import type { DType } from "../matrix/types.ts";
import { type Axis, type Format, getTotalLength, type Problem, REAL, simplifyProblem, ZERO } from "../plan/problem.ts";
import { getLabelStrides, type Network, type Strides } from "./network.ts";
import { chooseOrder } from "./order.ts";

/** The index of a scalar tensor equal to 1. A sum, trace or scaling is a product with it. */
export const UNIT_TENSOR = -1;

/** One product. `left` and `right` index a list of the operands followed by each stage's result. */
export interface Stage {
  left: number;
  right: number;
  problem: Problem;
  /** The shape of its row-major result. The last stage writes the call's result instead. */
  shape: number[];
}

export interface Tensor {
  format: Format<DType>;
  strides: Strides;
}

/** Returns the complex type if any of `dtypes` is complex. */
export const promoteAll = (dtypes: DType[]): DType =>
  dtypes.find((dtype) => elementTypes[dtype].parts === 2) ?? dtypes[0];

const getLabels = (...tensors: Tensor[]): string[] => [
  ...new Set(tensors.flatMap(({ strides }) => [...strides.keys()])),
];

/** `alpha` and `beta` are scalar kinds. */
export function createStages(
  network: Network,
  formats: Format<DType>[],
  result: Tensor,
  alpha: number,
  beta: number,
): Stage[] {
  const { lengths, inputs, output } = network;
  const tensors: Tensor[] = inputs.map((strides, index) => ({ format: formats[index], strides }));
  const stages: Stage[] = [];
  // If every sum or the result is empty, no operand is read.
  const isEmpty = [...lengths.values()].includes(0);

  /** With `kept`, the product is a new tensor with those labels; otherwise it is the result. Returns its index. */
  const addStage = (left: number, right: number, kept?: string[]): number => {
    const a = tensors[left];
    const b = tensors[right] ?? { format: { dtype: a.format.dtype, planar: false, conj: false }, strides: new Map() };
    // With this label order, a new tensor is the row-major C of a batched matrix product.
    const getLabelGroup = (label: string): number => (!a.strides.has(label) ? 2 : b.strides.has(label) ? 0 : 1);
    const labels = kept?.slice().sort((x, y) => getLabelGroup(x) - getLabelGroup(y)) ?? getLabels(result);
    const shape = labels.map((label) => lengths.get(label) as number);
    const format = { dtype: promoteAll([a.format.dtype, b.format.dtype]), planar: false, conj: false };
    const c = kept
      ? { format, strides: getLabelStrides(labels, { shape, strides: getDenseStrides(shape), offset: 0 }) }
      : result;

    const createAxis = (label: string): Axis => ({
      length: lengths.get(label) as number,
      strides: [...[a, b, c].map(({ strides }) => strides.get(label) ?? 0), 0],
    });
    const summed = getLabels(a, b).filter((label) => !c.strides.has(label));
    const [batch, rows, cols] = [0, 1, 2].map((side) =>
      labels.filter((label) => getLabelGroup(label) === side).map(createAxis),
    );
    const depth = summed.map(createAxis);
    if (getTotalLength(depth) > MAX_DIMENSION) {
      const expected = `${MAX_DIMENSION} terms at most in the sum over ${formatValue(summed.join(""))}`;
      throw createError("SHAPE", `spec: expected ${expected}, got ${getTotalLength(depth)}`);
    }
    const scalars = kept ? { alpha: REAL, beta: ZERO } : { alpha: isEmpty ? ZERO : alpha, beta };
    const formats = [a.format, b.format, c.format, undefined];
    stages.push({ left, right, shape, problem: simplifyProblem({ formats, batch, rows, cols, depth, ...scalars }) });
    return tensors.push(c) - 1;
  };

  if (isEmpty) tensors[0] = { format: result.format, strides: new Map() };
  if (isEmpty || inputs.length === 1) {
    addStage(0, UNIT_TENSOR);
    return stages;
  }

  // A label that only one operand has is summed first, except in the first of two operands, as the numerical contract
  // specifies.
  const tensorIndices = inputs.map((strides, index) => {
    const isShared = (label: string): boolean =>
      output.includes(label) || inputs.some((other) => other !== strides && other.has(label));
    const kept = [...strides.keys()].filter(isShared);
    return kept.length === strides.size || (index === 0 && inputs.length === 2)
      ? index
      : addStage(index, UNIT_TENSOR, kept);
  });
  const pairs = chooseOrder(
    tensorIndices.map((index) => getLabels(tensors[index])),
    output,
    lengths,
  );
  for (const pair of pairs)
    tensorIndices.push(
      addStage(tensorIndices[pair.left], tensorIndices[pair.right], pair === pairs.at(-1) ? undefined : pair.kept),
    );
  return stages;
}
