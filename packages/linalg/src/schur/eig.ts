import { allocateMatrix, allocateZeros } from "../core/allocation.ts";
import type { Complex } from "../core/complex.ts";
import type { LinalgContext } from "../core/context.ts";
import { ldexp } from "../core/elementary.ts";
import type { WorkMatrix } from "../core/matrix.ts";
import { computeProduct } from "../core/product.ts";
import { checkExtraArguments, type DType, type Matrix } from "../core/runtime.ts";
import { scaleToSafeRange } from "../core/scaling.ts";
import type { Input } from "../dispatch/input.ts";
import type { Result } from "../dispatch/result.ts";
import { type LinalgOptions, type Out, type OutFields, type Routine, runRoutine } from "../dispatch/routine.ts";
import { type ComplexOf, getComplexDType } from "./complex.ts";
import { factorForEigenvalues } from "./conditioning.ts";
import { factorSchur, reserveSquares, type SchurFactors } from "./factor.ts";
import { getAbs1, getBlockOrder, getEigenvalue } from "./form.ts";
import { createShift } from "./spectrum.ts";
import { subtractColumn } from "./substitution.ts";
import {
  computeEigenvectors,
  createNegatedEigenvalues,
  iterateInverse,
  normaliseVector,
  unbalanceVector,
} from "./vectors.ts";

export interface Eig<T extends DType = DType> {
  /** In no order, except that a real matrix's conjugate pairs are adjacent, with the positive imaginary part first. */
  values: Matrix<ComplexOf<T>>;
  /** Columns of length 1, in the order of the values. */
  vectors: Matrix<ComplexOf<T>>;
}

/** A diagonal block of the Schur form. */
interface SchurBlock {
  k: number;
  order: number;
  value: Complex;
}

function listBlocks({ form: { t } }: SchurFactors): SchurBlock[] {
  const blocks: SchurBlock[] = [];
  for (let k = 0; k < t.rows; k += getBlockOrder(t, k))
    blocks.push({ k, order: getBlockOrder(t, k), value: getEigenvalue(t, k) });
  return blocks;
}

function storeValues(result: Result, blocks: SchurBlock[], exponent: number): void {
  for (const { k, order, value } of blocks) {
    const [re, im] = exponent === 0 ? value : value.map((part) => ldexp(part, exponent));
    result.set(k, re, im);
    if (order === 2) result.set(k + 1, re, -im);
  }
}

/**
 * The eigenvalues are 2^exponent times those of the blocks. The vectors have the layout that `computeEigenvectors`
 * returns.
 */
interface Eigenpairs {
  blocks: SchurBlock[];
  exponent: number;
  vectors: WorkMatrix;
}

/** The largest residual that balancing may leave, in units of n epsilon times the norms. */
const MAX_RESIDUAL = 2;
/** The same after inverse iteration, whose residual is a dense vector. */
const MAX_ITERATED_RESIDUAL = 10;
const MAX_START_VECTORS = 4;

function sumColumn(a: WorkMatrix, j: number): number {
  let sum = 0;
  for (let i = 0; i < a.rows; i++) sum += getAbs1(a, i, j);
  return sum;
}

/** The blocks whose pairs do not satisfy a v = w v to rounding. It overwrites `a`. */
function findLargeResiduals(
  a: WorkMatrix,
  { blocks, exponent, vectors }: Eigenpairs,
  maxResidual: number,
): SchurBlock[] {
  const { context, rows: n } = a;
  const toValues = exponent - scaleToSafeRange(a);
  let norm = 0;
  for (let j = 0; j < n; j++) norm = Math.max(norm, sumColumn(a, j));
  const residuals = computeProduct(a, vectors);
  return blocks.filter(({ k, order, value }) => {
    const [re, im] = value.map((part) => ldexp(part, toValues));
    let [error, size] = [0, 0];
    for (let j = k; j < k + order; j++) {
      subtractColumn(residuals, j, vectors, j, n, re, im);
      if (order === 2) subtractColumn(residuals, j, vectors, j === k ? k + 1 : k, n, j === k ? -im : im, 0);
      error += sumColumn(residuals, j);
      size += sumColumn(vectors, j);
    }
    return !(error <= maxResidual * n * context.epsilon * norm * size);
  });
}

function computeEigenpairs(factors: SchurFactors): Eigenpairs {
  const { form, exponent, scaling } = factors;
  const { t } = form;
  const blocks = listBlocks(factors);
  if (factors.blocks.length === t.rows) scaleToSafeRange(t);
  const vectors = computeEigenvectors(t, form.z as WorkMatrix, createNegatedEigenvalues(t));
  for (const { k, order } of blocks) {
    const vector = vectors.submatrix(0, k, t.rows, order);
    if (scaling) unbalanceVector(vector, scaling);
    normaliseVector(vector);
  }
  return { blocks, exponent, vectors };
}

/** Recomputes the vectors of `blocks` by inverse iteration on the Schur form of the unbalanced operand. */
function recomputeVectors(
  { exponent, vectors }: Eigenpairs,
  blocks: SchurBlock[],
  unbalanced: SchurFactors,
  seed: number,
): void {
  const { t, z } = unbalanced.form;
  const { context, rows: n } = t;
  for (const { k, order, value } of blocks) {
    context.withScope(() => {
      const [re, im] = value.map((part) => ldexp(part, exponent - unbalanced.exponent));
      const x = allocateZeros(context, n, order);
      iterateInverse(t, createShift(context, [re, im]), x, seed + k);
      normaliseVector(vectors.submatrix(0, k, n, order).setProduct(z as WorkMatrix, x));
    });
  }
}

/** Unbalancing can amplify the vectors' errors without bound, so their residuals are checked. */
function findEigenpairs(context: LinalgContext, input: Input): Eigenpairs {
  const n = input.rows;
  const factors = factorForEigenvalues(context, input, allocateZeros(context, n, n));
  const pairs = computeEigenpairs(factors);
  if (!factors.scaling) return pairs;
  const findInaccurate = (maxResidual: number): SchurBlock[] =>
    context.withScope(() => findLargeResiduals(input.load(factors.form.z as WorkMatrix), pairs, maxResidual));
  let inaccurate = findInaccurate(MAX_RESIDUAL);
  if (inaccurate.length === 0) return pairs;
  const unbalanced = factorSchur(context, input, allocateZeros(context, n, n));
  for (let attempt = 0; attempt < MAX_START_VECTORS && unbalanced.blocks.length < n; attempt++) {
    recomputeVectors(pairs, inaccurate, unbalanced, attempt * n);
    inaccurate = findInaccurate(MAX_ITERATED_RESIDUAL);
    if (inaccurate.length === 0) return pairs;
  }
  return computeEigenpairs(unbalanced);
}

/** Returns the complex vectors of a real matrix, with one column per eigenvalue. */
function unpackComplexVectors({ blocks, vectors }: Eigenpairs): WorkMatrix {
  const { context, rows: n } = vectors;
  const all = allocateMatrix(context.forDType(getComplexDType(context.dtype)), n, n);
  const [{ data }, im] = [context, all.ld / 2];
  for (const { k, order } of blocks) {
    const [from, to] = [vectors.getOffset(0, k), all.getOffset(0, k)];
    for (let i = 0; i < n; i++) {
      data[to + i] = data[from + i];
      data[to + im + i] = order === 1 ? 0 : data[from + vectors.ld + i];
      if (order === 1) continue;
      data[to + all.ld + i] = data[from + i];
      data[to + all.ld + im + i] = 0 - data[from + vectors.ld + i];
    }
  }
  return all;
}

const GEEV: Routine = {
  inputs: 1,
  results: ["values", "vectors"],
  prepare(call) {
    const input = call.declareSquare("a");
    const [n, dtype] = [input.rows, getComplexDType(input.dtype)];
    const [values, vectors] = [call.declareResult([n], "values", dtype), call.declareResult([n, n], "vectors", dtype)];
    return call.forEachMatrix((context) => {
      reserveSquares(context, n, context.parts === 1 ? 4 : 3);
      const pairs = findEigenpairs(context, input);
      storeValues(values, pairs.blocks, pairs.exponent);
      vectors.store(context.parts === 1 ? unpackComplexVectors(pairs) : pairs.vectors);
    });
  },
};

const GEEV_VALUES: Routine = {
  inputs: 1,
  prepare(call) {
    const input = call.declareSquare("a");
    const values = call.declareResult([input.rows], "", getComplexDType(input.dtype));
    return call.forEachMatrix((context) => {
      reserveSquares(context, input.rows, 2);
      const factors = factorForEigenvalues(context, input, undefined);
      storeValues(values, listBlocks(factors), factors.exponent);
    });
  },
};

/** The eigenvalues and right eigenvectors of any square matrix. Both are of the complex type. */
export function eig<T extends DType>(a: Matrix<T>, options?: LinalgOptions & OutFields<Eig<NoInfer<T>>>): Eig<T> {
  if (arguments.length > 2) checkExtraArguments("eig", 2, arguments);
  return runRoutine("eig", GEEV, [a], options);
}

/** The eigenvalues of any square matrix, of the complex type. */
export function eigvals<T extends DType>(
  a: Matrix<T>,
  options?: LinalgOptions & Out<Matrix<ComplexOf<NoInfer<T>>>>,
): Matrix<ComplexOf<T>> {
  if (arguments.length > 2) checkExtraArguments("eigvals", 2, arguments);
  return runRoutine("eigvals", GEEV_VALUES, [a], options);
}
