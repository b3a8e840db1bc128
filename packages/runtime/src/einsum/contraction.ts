/** A validated `einsum` signature, with the products that run it. */

import type { Binding, EngineContext } from "../backends/backend.ts";
import { checkImaginaryPart, OUT } from "../dispatch/check.ts";
import { CopyCall } from "../dispatch/copy-call.ts";
import { checkOutput, checkPlanes, getFormat } from "../dispatch/describe.ts";
import { bindOperands, type Operands, type Prepared } from "../dispatch/dispatcher.ts";
import { OperandLayout } from "../dispatch/operand-layout.ts";
import type { ProductCallOptions } from "../dispatch/options.ts";
import { Product } from "../execute/product.ts";
import { allocateArray, elementTypes } from "../matrix/arrays.ts";
import { allocateZeros, createUnallocated } from "../matrix/create.ts";
import { createMismatchError } from "../matrix/errors.ts";
import type { Complex, DType, Matrix } from "../matrix/types.ts";
import { C, type Format, getScalarKind, REAL, scalarKinds, ZERO } from "../plan/problem.ts";
import { createTensorPlan } from "../plan/tensor/plan.ts";
import { createNetwork, getLabelStrides } from "./network.ts";
import type { EinsumSpec } from "./spec.ts";
import { createStages, promoteAll, type Stage, UNIT_TENSOR } from "./stages.ts";

function checkTypes(operands: Matrix[], out: Matrix | undefined): DType {
  const [{ dtype: first }] = operands;
  for (const [index, { dtype }] of operands.entries()) {
    if (elementTypes[dtype].bytes !== elementTypes[first].bytes)
      throw createMismatchError(
        "DTYPE",
        `operands[${index}].dtype`,
        `the precision of operands[0], which is ${first}`,
        dtype,
      );
  }
  const dtype = promoteAll(operands.map(({ dtype }) => dtype));
  if (out && out.dtype !== dtype) throw createMismatchError("DTYPE", `${OUT}.dtype`, dtype, out.dtype);
  return dtype;
}

export class Contraction implements Prepared {
  /** The layouts of the inputs, followed by that of `out`. */
  readonly layouts: (OperandLayout | undefined)[];
  protected readonly result: OperandLayout<DType>;
  protected readonly stages: Stage[];
  private readonly products: Product[];
  private readonly one: Binding;
  /** Set if the call only permutes elements. A copy is faster and preserves every bit. */
  private readonly copy: CopyCall | undefined;
  protected readonly context: EngineContext;

  /** The matrices must be validated. */
  constructor(
    spec: EinsumSpec,
    operands: Matrix[],
    out: Matrix | undefined,
    options: ProductCallOptions,
    context: EngineContext,
    planner = createTensorPlan,
  ) {
    const network = createNetwork(spec, operands);
    const shape = network.output.map((label) => network.lengths.get(label) as number);
    const dtype = checkTypes(operands, out);
    if (out) checkOutput(out, shape, OUT);
    const planar =
      elementTypes[dtype].parts === 2 && operands.every((operand) => operand.imag || operand.dtype !== dtype);
    const result = out ?? createUnallocated(shape, dtype, planar);

    const inputs = operands.map((operand, index) => new OperandLayout(operand, `operands[${index}]`));
    this.result = new OperandLayout(result, OUT);
    this.layouts = [...inputs, out && this.result];
    const [alpha, beta] = [options.alpha, options.beta].map((scalar) =>
      getScalarKind(scalar, elementTypes[dtype].bytes < 8),
    );
    const target = { format: getFormat(result), strides: getLabelStrides(network.output, result) };
    this.stages = createStages(network, operands.map(getFormat), target, alpha, beta);
    const settings = { method: "standard", threads: options.threads, prepacked: 0, planner } as const;
    this.products = this.stages.map(({ problem }) => new Product(problem, context, settings));
    this.one = allocateZeros([], dtype, false, allocateArray);
    this.one.data[0] = 1;
    this.context = { ...context, threads: this.products[0].threads };
    const [first] = network.inputs;
    const hasSummation = operands.length > 1 || [...first.keys()].some((label) => !network.output.includes(label));
    const strides = network.output.map((label) => first.get(label) ?? 0);
    if (!hasSummation && alpha === REAL && beta === ZERO)
      this.copy = new CopyCall({ ...operands[0], shape, strides }, result, this.context);
  }

  /** Runs a matching call. Returns `out`, or the new matrix. */
  run(operands: Operands, { alpha, beta, out }: ProductCallOptions): Matrix {
    const tensors = bindOperands(this.layouts, operands);
    checkImaginaryPart(alpha.im, this.result.dtype, "options.alpha");
    checkImaginaryPart(beta.im, this.result.dtype, "options.beta");
    const outBinding = tensors.pop();
    if (outBinding?.imag) checkPlanes({ ...this.result.toUnallocated(), ...outBinding }, OUT);
    const c = outBinding ?? this.result.allocateZeros();
    this.compute(tensors, c, alpha, beta);
    return (out ?? c) as Matrix;
  }

  protected compute(tensors: (Binding | undefined)[], c: Binding, alpha: Complex, beta: Complex): void {
    const { stages, copy } = this;
    if (copy && alpha.re === 1) {
      copy.run(tensors[0] as Binding, c);
      return;
    }
    for (let index = 0; index < stages.length; index++) {
      const { left, right, shape, problem } = stages[index];
      const a = tensors[left] as Binding;
      const b = right === UNIT_TENSOR ? this.one : (tensors[right] as Binding);
      if (index === stages.length - 1) this.products[index].run({ a, b, c, bias: undefined, alpha, beta });
      else {
        const intermediate = allocateZeros(shape, (problem.formats[C] as Format).dtype);
        this.products[index].run({
          a,
          b,
          c: intermediate,
          bias: undefined,
          alpha: scalarKinds[REAL],
          beta: scalarKinds[ZERO],
        });
        // Each tensor is used once, so it can be garbage collected.
        tensors[left] = undefined;
        if (right !== UNIT_TENSOR) tensors[right] = undefined;
        tensors.push(intermediate);
      }
    }
  }
}
