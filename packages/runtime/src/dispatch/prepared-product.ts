/** A validated `gemm` or `matmul` signature, with the product that runs it. */
import { postOps } from "@gemmsmith/generator/generated/job";
import type { Binding, DirectProgram, EngineContext, ProductCall } from "../backends/backend.ts";
import { type PrepackedOperands, Product } from "../execute/product.ts";
import { elementTypes, type ScalarArray } from "../matrix/arrays.ts";
import { createMismatchError } from "../matrix/errors.ts";
import type { AnyDType, AnyMatrix } from "../matrix/types.ts";
import { A, B, BIAS, getScalarKind, simplifyProblem } from "../plan/problem.ts";
import { checkImaginaryPart } from "./check.ts";
import { type CheckedOperands, describeProduct } from "./describe.ts";
import { matchesLayout, type Prepared } from "./dispatcher.ts";
import { checkCombination } from "./dtype-combinations.ts";
import { OperandLayout } from "./operand-layout.ts";
import type { ProductCallOptions } from "./options.ts";
import { checkZeroPoint, selectPostOp } from "./post-op.ts";
import { getPrepackedMatrix } from "./prepacked-operands.ts";
import { isRealBias, RealBias } from "./real-bias.ts";
import { RequantizeScales } from "./scales.ts";

/** Integer sums are exact, so they can only be stored in C or added to it. */
function checkIntegerScalars({ alpha, beta, postOp }: ProductCall, c: AnyDType): void {
  if (alpha.re !== 1) throw createMismatchError("RANGE", "options.alpha", "1, in an integer product", alpha.re);
  if (beta.re !== 0 && (beta.re !== 1 || postOp))
    throw createMismatchError(
      "RANGE",
      "options.beta",
      postOp ? "0, with requantize" : "0 or 1, in an integer product",
      beta.re,
    );
  if (postOp) checkZeroPoint(postOp, c);
}

/** The result's name in messages, whether it is newly allocated, and a bit mask of the prepacked operands. */
export interface CallForm {
  name: string;
  isNew: boolean;
  prepacked: number;
}

const createBinding = (data: ScalarArray, offset: number): Binding => ({ data, imag: undefined, offset });

/** An operand that has not been validated. */
export type UncheckedMatrix = AnyMatrix | undefined;

export class PreparedProduct implements Prepared {
  readonly a: OperandLayout;
  readonly b: OperandLayout;
  readonly c: OperandLayout;
  readonly bias: OperandLayout | undefined;
  readonly layouts: (OperandLayout | undefined)[];
  readonly product: Product;
  private readonly form: CallForm;
  private readonly isInteger: boolean;
  /** Whether the backend accesses the caller's arrays, and the call has no planar operand, post-op or integer type. */
  private readonly supportsDirectRun: boolean;
  /** The program for `runDirect`, set after the first successful call. */
  private direct: DirectProgram | undefined = undefined;
  private readonly scales: RequantizeScales | undefined;
  private readonly realBias: RealBias | undefined;

  constructor(operands: CheckedOperands, options: ProductCallOptions, form: CallForm, context: EngineContext) {
    const { method, threads, postOp } = options;
    const { a, b, c, bias, scale } = operands;
    checkCombination(a.dtype, b.dtype, c.dtype, bias?.dtype, form.name);
    this.a = new OperandLayout(a, "a");
    this.b = new OperandLayout(b, "b");
    this.c = new OperandLayout(c, form.name);
    this.bias = bias && new OperandLayout(bias, "bias");
    this.form = form;
    this.isInteger = elementTypes[c.dtype].accumulatorType === "int32";
    const postOpIndex = postOps.indexOf(selectPostOp(postOp, c.dtype, form.name));
    const axes = describeProduct(operands, form.name);
    this.realBias = isRealBias(bias, c.dtype) ? new RealBias(bias) : undefined;
    if (this.realBias) axes.formats[BIAS] = { dtype: c.dtype, planar: true, conj: false };
    this.scales = scale && new RequantizeScales(operands, scale, axes);
    const [alpha, beta] = [options.alpha, options.beta].map((scalar) =>
      getScalarKind(scalar, elementTypes[c.dtype].bytes < 8),
    );
    this.product = new Product(simplifyProblem({ ...axes, alpha, beta, postOp: postOpIndex }), context, {
      method,
      threads,
      prepacked: form.prepacked,
    });
    this.layouts = [this.a, this.b, form.isNew ? undefined : this.c, this.bias, this.scales?.layout];
    const hasPlanes = [a, b, c, bias].some((matrix) => matrix?.imag) || this.realBias !== undefined;
    this.supportsDirectRun =
      context.backend.accessesCallerArrays && !hasPlanes && !postOp && !this.isInteger && !c.shape.includes(0);
  }

  /** Returns the same call, prepared for the scalar kinds in `options`. */
  withScalars(options: ProductCallOptions): PreparedProduct {
    const [a, b, c, bias, scale] = this.layouts.map((layout) => layout?.toUnallocated());
    return new PreparedProduct({ a, b, c, bias, scale } as CheckedOperands, options, this.form, this.product.context);
  }

  matches(
    a: UncheckedMatrix,
    b: UncheckedMatrix,
    c: UncheckedMatrix,
    bias: UncheckedMatrix,
    scale: UncheckedMatrix,
  ): boolean {
    const isC = this.form.isNew === true ? c === undefined : this.c.matches(c);
    return (
      isC &&
      this.a.matches(a) &&
      this.b.matches(b) &&
      matchesLayout(this.bias, bias) &&
      matchesLayout(this.scales?.layout, scale)
    );
  }

  /** Reads the arrays, offsets and scalars of matching operands. */
  bind(
    a: UncheckedMatrix,
    b: UncheckedMatrix,
    c: AnyMatrix,
    bias: UncheckedMatrix,
    scale: UncheckedMatrix,
    { alpha, beta, postOp }: ProductCallOptions,
  ): ProductCall {
    return {
      a: this.a.bind(a as AnyMatrix),
      b: this.b.bind(b as AnyMatrix),
      c: this.c.bind(c),
      bias: this.bias?.bind(bias as AnyMatrix),
      alpha,
      beta,
      postOp,
      scale: this.scales?.layout.bind(scale as AnyMatrix),
    };
  }

  /** Validates the bound arrays, and makes a real bias planar. No user code may run between this and the product. */
  check(call: ProductCall, prepackedOperands: PrepackedOperands | undefined): void {
    this.a.check(call.a);
    this.b.check(call.b);
    this.c.check(call.c);
    this.bias?.check(call.bias as Binding);
    if (this.realBias !== undefined) call.bias = this.realBias.toPlanar(call.bias as Binding);
    if (call.alpha.im !== 0 || call.beta.im !== 0 || prepackedOperands !== undefined || this.isInteger === true)
      this.checkUncommonCases(call, prepackedOperands);
  }

  /** Binds, validates and runs matching operands, none of which is prepacked. */
  run(a: AnyMatrix, b: AnyMatrix, c: AnyMatrix, options: ProductCallOptions): void {
    const { direct } = this;
    if (direct !== undefined) this.runDirect(direct, a, b, c, options);
    else this.runBound(this.bind(a, b, c, options.bias, options.postOp?.scale, options));
  }

  /**
   * Allocates no bindings unless validation or the overlap test fails, which saves a fifth of a small product's time.
   */
  private runDirect(
    program: DirectProgram,
    a: AnyMatrix,
    b: AnyMatrix,
    c: AnyMatrix,
    options: ProductCallOptions,
  ): void {
    const { bias, alpha, beta } = options;
    const { data: x, offset: xOffset } = a;
    const { data: y, offset: yOffset } = b;
    const { data: z, offset: zOffset } = c;
    const w = bias === undefined ? x : bias.data;
    const wOffset = bias === undefined ? 0 : bias.offset;
    const isInBounds =
      this.a.isInBounds(x, xOffset) &&
      this.b.isInBounds(y, yOffset) &&
      this.c.isInBounds(z, zOffset) &&
      this.bias?.isInBounds(w, wOffset) !== false;
    if (
      isInBounds &&
      x !== z &&
      y !== z &&
      w !== z &&
      program.runDirect(x, xOffset, y, yOffset, z, zOffset, w, wOffset, options)
    )
      return;
    const [aBinding, bBinding, cBinding, biasBinding] = [
      createBinding(x, xOffset),
      createBinding(y, yOffset),
      createBinding(z, zOffset),
      bias && createBinding(w, wOffset),
    ];
    this.runBound({
      a: aBinding,
      b: bBinding,
      c: cBinding,
      bias: biasBinding,
      alpha,
      beta,
      postOp: undefined,
      scale: undefined,
    });
  }

  private runBound(call: ProductCall): void {
    this.check(call, undefined);
    this.product.run(call);
    if (this.supportsDirectRun && this.direct === undefined)
      this.direct = this.product.defaultVariant.program as DirectProgram;
  }

  private checkUncommonCases(call: ProductCall, prepackedOperands: PrepackedOperands | undefined): void {
    checkImaginaryPart(call.alpha.im, this.c.dtype, "options.alpha");
    checkImaginaryPart(call.beta.im, this.c.dtype, "options.beta");
    if (prepackedOperands?.[A]) getPrepackedMatrix(prepackedOperands[A], "a");
    if (prepackedOperands?.[B]) getPrepackedMatrix(prepackedOperands[B], "b");
    if (this.isInteger) checkIntegerScalars(call, this.c.dtype);
    this.scales?.check(call);
  }
}
