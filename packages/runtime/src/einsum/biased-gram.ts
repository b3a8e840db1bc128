/** A Gram matrix plus a bias. A contraction has no bias, so the product is described as `matmul` describes it. */

import type { Binding, EngineContext } from "../backends/backend.ts";
import { describeProduct } from "../dispatch/describe.ts";
import { checkCombination } from "../dispatch/dtype-combinations.ts";
import { OperandLayout } from "../dispatch/operand-layout.ts";
import type { ProductCallOptions } from "../dispatch/options.ts";
import { isRealBias, RealBias } from "../dispatch/real-bias.ts";
import { Product } from "../execute/product.ts";
import { elementTypes } from "../matrix/arrays.ts";
import type { Complex, Matrix } from "../matrix/types.ts";
import { BIAS, getScalarKind, simplifyProblem } from "../plan/problem.ts";
import { createTrianglePlanner, GRAM, Gram } from "./gram.ts";

/** Its operands are the conjugate of a matrix, the matrix, the bias and `out`. */
export class BiasedGram extends Gram {
  private readonly product: Product;
  private readonly realBias: RealBias | undefined;

  /** The matrices must be validated. */
  constructor([conjugate, a, bias, out]: Matrix[], options: ProductCallOptions, context: EngineContext) {
    super(GRAM, [conjugate, a], out, options, context);
    const c = this.result.toUnallocated();
    checkCombination(a.dtype, a.dtype, c.dtype, bias.dtype, "c");
    const [shape, strides] = [a.shape, a.strides].map((list) => [...list.slice(0, -2), ...list.slice(-2).reverse()]);
    const axes = describeProduct({ a: { ...conjugate, shape, strides }, b: a, c, bias }, "c");
    this.realBias = isRealBias(bias, c.dtype) ? new RealBias(bias) : undefined;
    if (this.realBias) axes.formats[BIAS] = { dtype: c.dtype, planar: true, conj: false };
    const [alpha, beta] = [options.alpha, options.beta].map((x) => getScalarKind(x, elementTypes[c.dtype].bytes < 8));
    this.product = new Product(simplifyProblem({ ...axes, alpha, beta }), context, {
      method: "standard",
      threads: options.threads,
      prepacked: 0,
      planner: createTrianglePlanner(shape[shape.length - 2]),
    });
    this.layouts.splice(2, 0, new OperandLayout(bias, "bias"));
  }

  protected override compute(tensors: (Binding | undefined)[], c: Binding, alpha: Complex, beta: Complex): void {
    const [a, b, bias] = tensors as Binding[];
    this.product.run({ a, b, c, bias: this.realBias?.toPlanar(bias) ?? bias, alpha, beta });
    this.makeHermitian(c);
  }
}
