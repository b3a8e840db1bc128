/** Element-wise arithmetic, with the bits of the runtime's `arrays/loops.ts`. */
import { declareConst } from "@gemmsmith/generator/ir/builder";
import type { Vec } from "@gemmsmith/generator/ir/values";
import { add, div, mul, splatConstant, sub, zero } from "@gemmsmith/generator/ir/vector";
import type { Parts } from "@gemmsmith/generator/kernels/common/spans";
import { dtypes } from "@gemmsmith/generator/specs/dtypes";
import { countElements } from "@gemmsmith/runtime/matrix/layout";
import type { Complex } from "@gemmsmith/runtime/matrix/types";
import type { ElementwiseNode, Operand } from "../graph.ts";
import { loadElements, readElements, roundScalar, storeElements } from "./access.ts";
import type { LoweredNode, LoweringContext } from "./context.ts";
import { divideComplex } from "./division.ts";
import { defineKernel } from "./kernel.ts";
import { canViewAsReal, emitVectorLoops, getAxes, viewAsReal } from "./loops.ts";
import { computeMagnitude } from "./magnitudes.ts";

/** Above this many elements, the ordinary call's overhead is negligible. */
const MAX_ELEMENTS = 2 ** 16;

const operators: Record<string, (x: Vec, y: Vec) => Vec> = { add, subtract: sub, multiply: mul, divide: div };

const isOperand = (input: Operand | Complex): input is Operand => "dtype" in input;

const multiplyComplex = ([a, b]: Parts, [c, d]: Parts): Parts => [sub(mul(a, c), mul(b, d)), add(mul(a, d), mul(b, c))];

export function canLowerElementwise({ name, inputs, out }: ElementwiseNode): boolean {
  const { precision, parts } = dtypes[out.dtype];
  const types = inputs.filter(isOperand).map(({ dtype }) => dtypes[dtype]);
  const isSupported =
    name === "abs"
      ? types.length === 1 && parts === 1
      : Object.hasOwn(operators, name) && types.every((type) => type.precision <= precision && type.parts <= parts);
  return isSupported && countElements(out.shape) <= MAX_ELEMENTS;
}

export function lowerElementwise(node: ElementwiseNode, context: LoweringContext): LoweredNode {
  const { name, inputs, out } = node;
  const operands = [out, ...inputs.filter(isOperand)];
  const isComplex = operands.some(({ dtype }) => dtypes[dtype].parts === 2);
  const isPartwise = !isComplex || name === "add" || name === "subtract";
  // JavaScript computes in float64. Rounding that to float32 equals float32 arithmetic only for a single operation.
  const isSingle = isPartwise && operands.every(({ dtype }) => dtypes[dtype].precision === 4);
  const target = context.getTarget(isSingle ? "float32" : "float64");
  const isViewedAsReal = isPartwise && inputs.every(isOperand) && canViewAsReal(operands);
  const views = isViewedAsReal ? operands.map(viewAsReal) : operands;
  const parts = isComplex && !isViewedAsReal ? 2 : 1;

  return defineKernel(context, target, node, operands, (pointers) => {
    const scalars = inputs.map((input) => {
      if (isOperand(input)) return undefined;
      const { re, im } = roundScalar(input, out.dtype);
      return [re, im].map((part) => declareConst("scalar", splatConstant(part)));
    });
    const compute = ([x, y]: Parts[]): Parts => {
      if (name === "abs") return [computeMagnitude(x)];
      if (isPartwise) return x.map((part, index) => operators[name](part, y[index]));
      return name === "divide" ? divideComplex(x, y) : multiplyComplex(x, y);
    };
    emitVectorLoops(
      target,
      getAxes(views),
      pointers,
      ([destination, ...sources]) => {
        const loaded = sources.map((source, index) =>
          (isComplex && !isViewedAsReal ? loadElements : readElements)(target, views[index + 1], source),
        );
        const values = scalars.map((scalar) => [...(scalar ?? (loaded.shift() as Parts)), zero].slice(0, parts));
        storeElements(target, views[0], destination, compute(values));
      },
      isPartwise ? undefined : 1,
    );
  });
}
