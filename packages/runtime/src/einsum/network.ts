/** An einsum spec matched with its operands' shapes. */

import { MAX_RANK } from "../dispatch/check.ts";
import { createError, formatShape, formatValue } from "../matrix/errors.ts";
import type { Layout } from "../matrix/layout.ts";
import { type EinsumSpec, ELLIPSIS } from "./spec.ts";

/** A tensor's stride per label, in axis order. Labels of length 1 are omitted. */
export type Strides = Map<string, number>;

export interface Network {
  lengths: Map<string, number>;
  inputs: Strides[];
  /** A label for each axis of the result. */
  output: string[];
}

/** Replaces "..." with one label per axis. The labels are numbered from the last axis, so that they broadcast. */
const expandEllipsis = (labels: string[], extra: number): string[] =>
  labels.flatMap((label) =>
    label === ELLIPSIS ? Array.from({ length: extra }, (_, index) => `${index - extra}`) : label,
  );

const describeLabel = (label: string): string =>
  label[0] === "-" ? `axis ${label} of "..."` : `label ${formatValue(label)}`;

/** A repeated label traverses a diagonal, so its strides are summed. */
export function getLabelStrides(labels: string[], { shape, strides }: Layout): Strides {
  const result: Strides = new Map();
  for (const [axis, label] of labels.entries())
    if (shape[axis] !== 1) result.set(label, (result.get(label) ?? 0) + strides[axis]);
  return result;
}

export function createNetwork(spec: EinsumSpec, operands: Layout[]): Network {
  const lengths = new Map<string, number>();
  const owners = new Map<string, number>();
  let maxEllipsisRank = 0;
  const inputs = operands.map((operand, index) => {
    const [{ shape }, term] = [operand, spec.inputs[index]];
    const createShapeError = (expected: string): Error =>
      createError("SHAPE", `operands[${index}].shape: expected ${expected}, got ${formatShape(shape)}`);
    const hasEllipsis = term.includes(ELLIPSIS);
    const extra = shape.length - term.length + Number(hasEllipsis);
    if (hasEllipsis ? extra < 0 : extra !== 0)
      throw createShapeError(`an axis for each label of ${formatValue(term.join(""))}`);
    maxEllipsisRank = Math.max(maxEllipsisRank, extra);

    const labels = expandEllipsis(term, extra);
    for (const [axis, label] of labels.entries()) {
      const [length, previousLength] = [shape[axis], lengths.get(label) ?? 1];
      if (length !== shape[labels.indexOf(label)])
        throw createShapeError(`one length for every axis with ${describeLabel(label)}`);
      if (previousLength === 1) {
        lengths.set(label, length);
        owners.set(label, index);
      } else if (length !== previousLength && length !== 1) {
        throw createShapeError(
          `a length of ${previousLength} for ${describeLabel(label)}, as in operands[${owners.get(label)}]`,
        );
      }
    }
    return getLabelStrides(labels, operand);
  });
  const output = expandEllipsis(spec.output, maxEllipsisRank);
  if (output.length > MAX_RANK)
    throw createError("SHAPE", `spec: expected a result with ${MAX_RANK} axes at most, got ${output.length}`);
  return { lengths, inputs, output };
}
