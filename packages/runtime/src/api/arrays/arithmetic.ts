/** The public element-wise functions. */

import { arrayDispatcher, checkFunction, isComplex, promoteDTypes, readOutOption } from "../../arrays/arguments.ts";
import { ElementwiseCall } from "../../arrays/elementwise.ts";
import type { Loop, ResultStore } from "../../arrays/loops.ts";
import { getLoops } from "../../arrays/precision.ts";
import { checkKeys, checkMatrix, checkScalar, OUT } from "../../dispatch/check.ts";
import type { Operands, Operation } from "../../dispatch/dispatcher.ts";
import {
  checkDType,
  elementTypes,
  type FloatArray,
  getRealDType,
  type RealOf,
  wideTypes,
} from "../../matrix/arrays.ts";
import { createComplexScalar } from "../../matrix/complex-scalar.ts";
import { checkExtraArguments } from "../../matrix/extra-arguments.ts";
import type { Complex, DType, ElementOf, Matrix, Scalar, ScalarOf } from "../../matrix/types.ts";
import type { Arithmetic, ArrayOptions } from "./types.ts";

/** Validates the operand at `index` of `[out, a, b]`, and replaces it with its checked copy. */
export function checkInput(operands: Operands, index: number): Matrix {
  operands[index] = checkMatrix(operands[index] as Matrix, index === 1 ? "a" : "b");
  return operands[index] as Matrix;
}

const MATRIX = 0;
const REAL = 1;
const COMPLEX = 2;

const getOperandKind = (value: unknown): number =>
  typeof value === "number" ? REAL : (value as Complex | undefined)?.re === undefined ? MATRIX : COMPLEX;

/** Its options are the operand kinds of `a` and `b`. It is a plain object, so that a bundler can tree-shake it. */
interface Operator extends Operation<ElementwiseCall, number[]> {
  name: "add" | "subtract" | "multiply" | "divide";
}

function prepareOperator(this: Operator, operands: Operands, kinds: number[]): ElementwiseCall {
  const { name } = this;
  const [a, b] = kinds.map((kind, index) => (kind === MATRIX ? checkInput(operands, index + 1).dtype : undefined));
  let dtype = a && b ? promoteDTypes(a, b, "b") : (a ?? b ?? "float64");
  // As in NumPy 2, a scalar can make the result complex, but takes the matrix's precision.
  if (kinds.includes(COMPLEX)) dtype = elementTypes[dtype].bytes === 4 ? "complex64" : "complex128";
  const loops = getLoops(dtype).elementwise;
  const { scale } = loops;
  let realLoop: Loop = loops[name];
  if (name === "multiply" && kinds[1] === REAL) realLoop = scale;
  else if (name === "multiply" && kinds[0] === REAL) realLoop = (n, z, x, y) => scale(n, z, y, x);
  const partwiseLoop: Loop = (n, z, x, y) => realLoop(2 * n, z, x, y);
  const complex = name === "multiply" || name === "divide" ? loops[`${name}Complex`] : partwiseLoop;
  return new ElementwiseCall(operands, dtype, dtype, isComplex(dtype) ? complex : realLoop);
}

function applyOperator(operator: Operator, a: unknown, b: unknown, options: unknown): Matrix {
  const out = readOutOption(options);
  const kinds = [getOperandKind(a), getOperandKind(b)];
  const x = kinds[0] === MATRIX ? undefined : checkScalar(a, undefined, "a", "ARGUMENT");
  const y = kinds[1] === MATRIX ? undefined : checkScalar(b, undefined, "b", "ARGUMENT");
  const operands = [out, x ? undefined : a, y ? undefined : b] as Operands;
  const result = arrayDispatcher.getPrepared(operator, 3 * kinds[0] + kinds[1], operands, kinds).run(operands, x, y);
  return out ?? result;
}

const addOperator: Operator = { prepare: prepareOperator, name: "add" };
const subtractOperator: Operator = { prepare: prepareOperator, name: "subtract" };
const multiplyOperator: Operator = { prepare: prepareOperator, name: "multiply" };
const divideOperator: Operator = { prepare: prepareOperator, name: "divide" };

/** `a + b`, for matrices or scalars, broadcast. */
export const add = function (a: unknown, b: unknown, options?: unknown) {
  if (arguments.length > 3) checkExtraArguments("add", 3, arguments);
  return applyOperator(addOperator, a, b, options);
} as Arithmetic;
/** `a - b`, for matrices or scalars, broadcast. */
export const subtract = function (a: unknown, b: unknown, options?: unknown) {
  if (arguments.length > 3) checkExtraArguments("subtract", 3, arguments);
  return applyOperator(subtractOperator, a, b, options);
} as Arithmetic;
/** `a * b` element by element, for matrices or scalars, broadcast. The matrix product is `matmul`. */
export const multiply = function (a: unknown, b: unknown, options?: unknown) {
  if (arguments.length > 3) checkExtraArguments("multiply", 3, arguments);
  return applyOperator(multiplyOperator, a, b, options);
} as Arithmetic;
/** `a / b` element by element, for matrices or scalars, broadcast. */
export const divide = function (a: unknown, b: unknown, options?: unknown) {
  if (arguments.length > 3) checkExtraArguments("divide", 3, arguments);
  return applyOperator(divideOperator, a, b, options);
} as Arithmetic;

export function applyUnary(operation: Operation<ElementwiseCall, undefined>, a: Matrix, options: unknown): Matrix {
  const out = readOutOption(options);
  const operands = [out, a, undefined];
  const result = arrayDispatcher.getPrepared(operation, 0, operands, undefined).run(operands);
  return out ?? result;
}

const absOperation: Operation<ElementwiseCall, undefined> = {
  name: "abs",
  prepare(operands) {
    const { dtype } = checkInput(operands, 1);
    const loop = getLoops(dtype).elementwise[isComplex(dtype) ? "absComplex" : "abs"];
    return new ElementwiseCall(operands, dtype, getRealDType(dtype), loop);
  },
};

/** The absolute value, or modulus, of each element. */
export function abs<T extends DType>(a: Matrix<T>, options?: ArrayOptions<RealOf<NoInfer<T>>>): Matrix<RealOf<T>> {
  if (arguments.length > 2) checkExtraArguments("abs", 2, arguments);
  return applyUnary(absOperation, a, options) as Matrix<RealOf<T>>;
}

const mapOperation: Operation<ElementwiseCall, DType | undefined> = {
  name: "map",
  prepare(operands, requested) {
    const { dtype } = checkInput(operands, 1);
    if (operands[0] !== undefined) operands[0] = checkMatrix(operands[0] as Matrix, OUT);
    return new ElementwiseCall(operands, dtype, requested ?? (operands[0]?.dtype as DType) ?? dtype, undefined, true);
  },
};

/** Validates a callback's return `value`, and stores it as element `i` of the dense array `z`. */
export function storeResult(z: FloatArray, i: number, value: unknown, dtype: DType): void {
  const { re, im } = checkScalar(value, dtype, "fn()", "ARGUMENT");
  if (isComplex(dtype)) z[2 * i + 1] = im;
  z[isComplex(dtype) ? 2 * i : i] = re;
}

const MAP_OPTIONS = ["dtype", "out"];

/** Returns a function that calls `fn` with its argument and `index`, which it advances in row-major order. */
function appendIndices(
  fn: (value: Scalar, ...index: number[]) => Scalar,
  shape: readonly number[],
  index: number[],
): typeof fn {
  return (value) => {
    // A spread call costs several times as much.
    const result = index.length === 2 ? fn(value, index[0], index[1]) : fn(value, ...index);
    for (let axis = shape.length - 1; axis >= 0 && ++index[axis] === shape[axis]; axis--) index[axis] = 0;
    return result;
  };
}

/**
 * `fn` of each element, called in row-major order. If `fn` declares more than one parameter, the element's indices follow
 * it. The result's type is `dtype`, or else `out`'s, or else `a`'s.
 */
export function map<T extends DType, U extends DType = T>(
  a: Matrix<T>,
  fn: (value: ElementOf<T>, ...index: number[]) => NoInfer<ScalarOf<U> | ElementOf<U>>,
  options?: ArrayOptions<U> & { dtype?: U | undefined },
): Matrix<U>;
export function map(a: Matrix, fn: (value: Scalar, ...index: number[]) => Scalar, options?: unknown): Matrix {
  if (arguments.length > 3) checkExtraArguments("map", 3, arguments);
  const { dtype: requested, out } = checkKeys(options, MAP_OPTIONS) as { dtype: DType | undefined; out?: Matrix };
  const variant = requested === undefined ? 0 : 1 + wideTypes.indexOf(checkDType(requested, "options.dtype"));
  checkFunction(fn);
  const operands = [out, a, undefined];
  const prepared = arrayDispatcher.getPrepared(mapOperation, variant, operands, requested);
  const { dtype } = prepared.result;
  const [takesComplex, returnsReal] = [isComplex(prepared.inputDType), !isComplex(dtype)];
  const index = fn.length > 1 ? prepared.result.shape.map(() => 0) : undefined;
  const callback = index ? appendIndices(fn, prepared.result.shape, index) : fn;
  const { mapReal } = getLoops(prepared.inputDType);
  const store: ResultStore = (z, i, value) => storeResult(z, i, value, dtype);
  const result = prepared.run(operands, undefined, undefined, (n, z, x) => {
    try {
      if (!takesComplex && returnsReal) mapReal(n, z, x, callback, store);
      else
        for (let i = 0; i < n; i++)
          store(z, i, callback(takesComplex ? createComplexScalar(x[2 * i], x[2 * i + 1]) : x[i]));
    } catch (error) {
      // A compiled function runs this loop again on its next call.
      index?.fill(0);
      throw error;
    }
  });
  return out ?? result;
}
