/** A matrix of requantization scales, which broadcasts to C like a bias. */
import type { Binding, ProductCall } from "../backends/backend.ts";
import { createMismatchError } from "../matrix/errors.ts";
import { forEachOffset, type Layout } from "../matrix/layout.ts";
import type { AnyMatrix } from "../matrix/types.ts";
import { BIAS, type Problem, SCALES } from "../plan/problem.ts";
import { type CheckedOperands, describeProduct } from "./describe.ts";
import { OperandLayout } from "./operand-layout.ts";

export const SCALE = "options.requantize.scale";

export class RequantizeScales {
  readonly layout: OperandLayout;
  /** The layout that visits each stored scale once. */
  private readonly stored: Layout;

  /** Also adds the scales' strides to the axes of `product`. */
  constructor(operands: CheckedOperands, scale: AnyMatrix, product: Omit<Problem, "alpha" | "beta">) {
    if (scale.dtype !== "float32") throw createMismatchError("DTYPE", `${SCALE}.dtype`, "float32", scale.dtype);
    this.layout = new OperandLayout(scale, SCALE);
    const asBias = describeProduct({ ...operands, bias: scale }, "c", SCALE);
    for (const group of ["batch", "rows", "cols", "depth"] as const) {
      for (const [index, { strides }] of product[group].entries()) strides[SCALES] = asBias[group][index].strides[BIAS];
    }
    product.formats[SCALES] = asBias.formats[BIAS];
    const { shape, strides } = this.layout;
    this.stored = {
      shape: shape.map((length, axis) => (strides[axis] === 0 ? Math.min(length, 1) : length)),
      strides,
      offset: 0,
    };
  }

  check({ scale }: ProductCall): void {
    this.layout.check(scale as Binding);
    const { data, offset } = scale as Binding;
    forEachOffset(this.stored, (index) => {
      if (!Number.isFinite(data[offset + index]))
        throw createMismatchError("OPTION", SCALE, "finite numbers", data[offset + index]);
    });
  }
}
