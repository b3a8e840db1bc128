/** The element-wise elementary functions. */
/// <reference path="../../arrays/copies.d.ts" />

import { isComplex } from "../../arrays/arguments.ts";
import { ElementwiseCall } from "../../arrays/elementwise.ts";
import { angleLoops, expLoops, logLoops, sqrtLoops, type UnaryLoops } from "../../arrays/math-loops.ts";
import {
  angleLoops as singleAngleLoops,
  expLoops as singleExpLoops,
  logLoops as singleLogLoops,
  sqrtLoops as singleSqrtLoops,
} from "../../arrays/math-loops.ts?float32";
import type { Operands, Operation } from "../../dispatch/dispatcher.ts";
import { elementTypes, getRealDType, type RealOf } from "../../matrix/arrays.ts";
import { checkExtraArguments } from "../../matrix/extra-arguments.ts";
import type { DType, Matrix } from "../../matrix/types.ts";
import { applyUnary, checkInput } from "./arithmetic.ts";
import type { ArrayOptions } from "./types.ts";

/** It is a plain object, so that a bundler can tree-shake it. */
interface MathOperation extends Operation<ElementwiseCall, undefined> {
  name: "exp" | "log" | "sqrt" | "angle";
  double: UnaryLoops;
  single: unknown;
}

function prepare(this: MathOperation, operands: Operands): ElementwiseCall {
  const { dtype } = checkInput(operands, 1);
  const loops = elementTypes[dtype].bytes === 4 ? (this.single as UnaryLoops) : this.double;
  const resultDType = this.name === "angle" ? getRealDType(dtype) : dtype;
  return new ElementwiseCall(operands, dtype, resultDType, isComplex(dtype) ? loops.complex : loops.real);
}

const expOperation: MathOperation = { prepare, name: "exp", double: expLoops, single: singleExpLoops };
const logOperation: MathOperation = { prepare, name: "log", double: logLoops, single: singleLogLoops };
const sqrtOperation: MathOperation = { prepare, name: "sqrt", double: sqrtLoops, single: singleSqrtLoops };
const angleOperation: MathOperation = { prepare, name: "angle", double: angleLoops, single: singleAngleLoops };

/** The exponential of each element. The matrix exponential is `expm`. */
export function exp<T extends DType>(a: Matrix<T>, options?: ArrayOptions<NoInfer<T>>): Matrix<T> {
  if (arguments.length > 2) checkExtraArguments("exp", 2, arguments);
  return applyUnary(expOperation, a, options) as Matrix<T>;
}

/** The principal natural logarithm of each element. It is NaN for a negative element of a real matrix. */
export function log<T extends DType>(a: Matrix<T>, options?: ArrayOptions<NoInfer<T>>): Matrix<T> {
  if (arguments.length > 2) checkExtraArguments("log", 2, arguments);
  return applyUnary(logOperation, a, options) as Matrix<T>;
}

/** The principal square root of each element. It is NaN for a negative element of a real matrix. */
export function sqrt<T extends DType>(a: Matrix<T>, options?: ArrayOptions<NoInfer<T>>): Matrix<T> {
  if (arguments.length > 2) checkExtraArguments("sqrt", 2, arguments);
  return applyUnary(sqrtOperation, a, options) as Matrix<T>;
}

/** The argument of each element, in radians from -pi to pi. */
export function angle<T extends DType>(a: Matrix<T>, options?: ArrayOptions<RealOf<NoInfer<T>>>): Matrix<RealOf<T>> {
  if (arguments.length > 2) checkExtraArguments("angle", 2, arguments);
  return applyUnary(angleOperation, a, options) as Matrix<RealOf<T>>;
}
