import { DIAGONAL, methods } from "@gemmsmith/generator/kernels/linalg/core/methods";
import { getExponent, ldexp, log } from "../core/elementary.ts";
import {
  checkExtraArguments,
  type DType,
  elementTypes,
  getRealDType,
  type Matrix,
  type RealOf,
} from "../core/runtime.ts";
import type { LinalgCall } from "../dispatch/call.ts";
import type { Input } from "../dispatch/input.ts";
import { type LinalgOptions, type Out, type OutFields, type Routine, runRoutine } from "../dispatch/routine.ts";
import { prepareSystems } from "./systems.ts";

/**
 * Returns the power of two to factor out of a number. It is 0 if the product of two such numbers, and its square, stay
 * in range.
 */
function getExcessExponent(re: number, im: number): number {
  const size = Math.max(Math.abs(re), Math.abs(im));
  return (size > 1e-70 && size < 1e70) || size === 0 || !Number.isFinite(size) ? 0 : getExponent(size);
}

/** Computes each determinant as (re + i im) 2^exponent, without intermediate overflow or underflow (getrf). */
function prepareDeterminants(
  call: LinalgCall,
  a: Input,
  onDeterminant: (re: number, im: number, exponent: number) => void,
): () => void {
  const [n, isComplex] = [a.rows, elementTypes[a.dtype].parts === 2];
  return prepareSystems({
    call,
    method: methods.general,
    outputKind: DIAGONAL,
    a,
    onFactored(index, pivots, diagonal, scaling) {
      let [re, im, exponent] = [1, 0, n * scaling];
      for (let i = 0; i < n; i++) if (pivots.get(i) !== i) re = -re;
      for (let i = 0; i < n; i++) {
        let [x, y] = [diagonal.get(0, i), diagonal.getImag(0, i)];
        const elementExponent = getExcessExponent(x, y);
        if (elementExponent !== 0) [x, y] = [ldexp(x, -elementExponent), ldexp(y, -elementExponent)];
        const real = re * x - im * y;
        im = isComplex ? re * y + im * x : 0;
        re = real;
        const productExponent = getExcessExponent(re, im);
        if (productExponent !== 0) [re, im] = [ldexp(re, -productExponent), ldexp(im, -productExponent)];
        exponent += elementExponent + productExponent;
      }
      call.selectMatrix(index);
      // Adding 0 converts -0 to 0.
      onDeterminant(re + 0, im + 0, exponent);
    },
  });
}

const DET: Routine = {
  inputs: 1,
  prepare(call) {
    const [a, out] = [call.declareSquare("a"), call.declareResult([])];
    return prepareDeterminants(call, a, (re, im, exponent) => out.set(0, ldexp(re, exponent), ldexp(im, exponent)));
  },
};

/** The determinant, with the shape of the batch: rank 0 for one matrix. A singular matrix gives 0. */
export function det<T extends DType>(a: Matrix<T>, options?: LinalgOptions & Out<Matrix<NoInfer<T>>>): Matrix<T> {
  if (arguments.length > 2) checkExtraArguments("det", 2, arguments);
  return runRoutine("det", DET, [a], options);
}

export interface LogDeterminant<T extends DType = DType> {
  /** Of magnitude 1, or 0 for a singular matrix. */
  sign: Matrix<T>;
  /** -Infinity for a singular matrix. */
  logAbsDet: Matrix<RealOf<T>>;
}

const SLOGDET: Routine = {
  inputs: 1,
  results: ["sign", "logAbsDet"],
  prepare(call) {
    const a = call.declareSquare("a");
    const [sign, logAbsDet] = [
      call.declareResult([], "sign"),
      call.declareResult([], "logAbsDet", getRealDType(a.dtype)),
    ];
    return prepareDeterminants(call, a, (re, im, exponent) => {
      const size = im === 0 ? Math.abs(re) : Math.sqrt(re * re + im * im);
      sign.set(0, size === 0 ? 0 : re / size, size === 0 ? 0 : im / size);
      logAbsDet.set(0, size === 0 ? Number.NEGATIVE_INFINITY : Number.isFinite(size) ? log(size, exponent) : size);
    });
  },
};

/** The determinant as `sign * exp(logAbsDet)`, which does not overflow. */
export function slogdet<T extends DType>(
  a: Matrix<T>,
  options?: LinalgOptions & OutFields<LogDeterminant<NoInfer<T>>>,
): LogDeterminant<T> {
  if (arguments.length > 2) checkExtraArguments("slogdet", 2, arguments);
  return runRoutine("slogdet", SLOGDET, [a], options);
}
