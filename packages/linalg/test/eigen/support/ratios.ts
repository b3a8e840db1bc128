/** Errors in LAPACK's units: multiples of n times epsilon times the norms. Its tests accept up to 30. */
import { eig, eigh, eigvals, eigvalsh, expm, logm, schur, solveSylvester, sqrtm } from "../../../src/index.ts";
import {
  adjoint,
  dense,
  diagonal,
  entryOf,
  epsilonOf,
  isComplex,
  norm,
  operand,
  product,
  widened,
} from "../../decompositions/support/dense.ts";
import { sample as hermitian } from "../../decompositions/support/families.ts";
import { LIMIT } from "../../decompositions/support/ratios.ts";
import { member } from "./families.ts";

const unless = (holds) => (holds ? 0 : Infinity);
export const identity = (n) => dense(n, n, (i, j) => Number(i === j));
export const sum = (a, b, factor = 1) =>
  dense(...a.shape, (i, j) => entryOf(a, i, j).map((x, part) => x + factor * entryOf(b, i, j)[part]));
const listOf = (column) => Array.from(column.data, (_, i) => entryOf(column, i, 0));
/** Nothing is allowed for the zero matrix. */
export const inUnits = (dtype, n) => (error, scale) => (error === 0 ? 0 : error / ((scale * n * epsilonOf(dtype)) / 2));

const arePaired = (values) =>
  values.every(([re, im], i) => {
    const other = values[i + Math.sign(im)];
    return other?.[0] === re && other[1] + im === 0;
  });

/** Whether there are zeros under the diagonal, but for standard blocks. */
function isSchurForm(t, mayHaveBlocks) {
  const [n, at] = [t.shape[0], (i, j) => entryOf(t, i, j)[0]];
  const isStandard = (k) =>
    at(k, k) === at(k + 1, k + 1) && Math.sign(at(k, k + 1)) === -Math.sign(at(k + 1, k)) && !(k > 0 && at(k, k - 1));
  const stray = dense(n, n, (i, j) =>
    i <= j || (mayHaveBlocks && i === j + 1 && isStandard(j)) ? 0 : entryOf(t, i, j),
  );
  return norm(stray) === 0;
}

/** A member of a family, moved to the right of the imaginary axis, where both functions are well conditioned. */
function clearOfCut(family, dtype, n, seed) {
  const { a, exponent } = member(family, dtype, n, seed);
  const [unshifted, even] = [widened(a, -exponent), 2 * Math.trunc(exponent / 2 - Math.sign(exponent))];
  const shifted = sum(unshifted, identity(n), 1.25 * norm(unshifted) || 1);
  const moved = operand(sum(dense(n, n), shifted, 2 ** even), dtype);
  return { a: moved, exact: widened(moved, -even), exponent: even };
}

export const RATIOS = {
  eig(family, dtype, n, { seed, ...options }) {
    const { a, exponent } = member(family, dtype, n, seed);
    const [exact, relative, result] = [widened(a, -exponent), inUnits(dtype, n), eig(a, options)];
    const [values, v] = [listOf(widened(result.values, -exponent)), widened(result.vectors)];
    const images = product(exact, v);
    let [residual, length] = [0, 0];
    for (const [j, [re, im]] of values.entries()) {
      let [error, size, squares] = [0, 0, 0];
      for (let at = j; at < n * n; at += n) {
        const [x, y] = [v.data[at], v.imag[at]];
        error += Math.hypot(images.data[at] - (re * x - im * y), images.imag[at] - (re * y + im * x));
        size += Math.hypot(x, y);
        squares += x * x + y * y;
      }
      [residual, length] = [Math.max(residual, error / size), Math.max(length, Math.abs(squares - 1))];
    }
    const alone = listOf(widened(eigvals(a, options), -exponent));
    const offTrace = (list) =>
      Math.hypot(
        ...[0, 1].map((part) => list.reduce((all, value, i) => all + value[part] - entryOf(exact, i, i)[part], 0)),
      );
    return {
      residual: relative(residual, norm(exact)),
      length: relative(length, 1),
      trace: relative(Math.max(offTrace(values), offTrace(alone)), norm(exact)),
      paired: unless(isComplex(dtype) || (arePaired(values) && arePaired(alone))),
    };
  },

  schur(family, dtype, n, { seed, ...options }) {
    const { a, exponent } = member(family, dtype, n, seed);
    const [exact, relative, result] = [widened(a, -exponent), inUnits(dtype, n), schur(a, options)];
    const [t, z] = [widened(result.t, -exponent), widened(result.z)];
    return {
      residual: relative(norm(product(z, t, adjoint(z)), exact), norm(exact)),
      z: relative(norm(product(adjoint(z), z), identity(n)), 1),
      // A tiny matrix's block may lose an entry to underflow.
      form: unless(isSchurForm(t, !isComplex(result.t.dtype)) || family === "tiny"),
    };
  },

  /** The second matrix is shifted, so that the solution is unique. */
  solveSylvester(family, dtype, m, { seed, n = m, ...options }) {
    const { a, exponent } = member(family, dtype, m, seed);
    const left = widened(a, -exponent);
    const random = widened(member("random", dtype, n, seed).a);
    const size = 2 ** Math.ceil(Math.log2(norm(left) || 1));
    const shifted = sum(sum(random, random, size / (8 * norm(random)) - 1), identity(n), 1.25 * size);
    const sides = widened(member("random", dtype, Math.max(m, n), 7).a);
    const [b, q] = [shifted, dense(m, n, (i, j) => entryOf(sides, i, j))].map((x) =>
      operand(sum(dense(...x.shape), x, 2 ** exponent), dtype),
    );
    const [right, x] = [widened(b, -exponent), widened(solveSylvester(a, b, q, options))];
    const error = norm(sum(product(left, x), product(x, right)), widened(q, -exponent));
    return { residual: inUnits(dtype, Math.max(m, n))(error, (norm(left) + norm(right)) * norm(x)) };
  },

  sqrtm(family, dtype, n, { seed, ...options }) {
    const { a, exact, exponent } = clearOfCut(family, dtype, n, seed);
    const x = widened(sqrtm(a, options), -exponent / 2);
    return { residual: inUnits(dtype, n)(norm(product(x, x), exact), norm(x) ** 2) };
  },

  /** An error in the logarithm is a relative one in its exponential. */
  logm(family, dtype, n, { seed, ...options }) {
    const { a, exact, exponent } = clearOfCut(family, dtype, n, seed);
    const x = widened(logm(a, options));
    const back = expm(sum(x, identity(n), -exponent * Math.LN2));
    return { residual: inUnits(dtype, n)(norm(back, exact), norm(exact) * Math.max(1, norm(x))) };
  },

  /** With `generalised`, b has a condition number of at most 3. */
  eigh(family, dtype, n, { seed, generalised, ...options }) {
    const { a, exponent } = hermitian(family, dtype, [n, n], { seed, hermitian: true, margin: 2 });
    const random = widened(hermitian("random", dtype, [n, n], { seed: 5, hermitian: true }).a);
    const b = generalised ? operand(sum(identity(n), random, 0.5 / norm(random)), dtype) : undefined;
    const [exact, metric, relative] = [widened(a, -exponent), b ? widened(b) : identity(n), inUnits(dtype, n)];
    const result = eigh(a, { b, ...options });
    const [values, v] = [widened(result.values, -exponent).data, widened(result.vectors)];
    const [k, [start, stop] = []] = [values.length, options.subset];
    const requested = widened(eigvalsh(a, { b }), -exponent).data.slice(start, stop);
    const alone = widened(eigvalsh(a, { b, ...options }), -exponent).data;
    const apart = (list) => relative(norm(diagonal(k, k, list), diagonal(k, k, requested)), norm(exact));
    return {
      residual: relative(norm(product(exact, v), product(metric, v, diagonal(k, k, values))), norm(exact) * norm(v)),
      vectors: relative(norm(product(adjoint(v), metric, v), identity(k)), 1),
      values: Math.max(apart(values), apart(alone)),
      count: unless(k === requested.length && alone.length === k),
    };
  },
};

/** Throws if any ratio is too large, and returns the largest. */
export function checkRatios(name, family, dtype, n, options = {}) {
  const ratios = RATIOS[name](family, dtype, n, options);
  const worst = Math.max(...Object.values(ratios));
  if (worst < LIMIT) return worst;
  const figures = Object.entries(ratios).map(([key, value]) => `${key} ${value.toPrecision(3)}`);
  throw new Error(`${name} of a ${family} ${dtype} of order ${n}, ${JSON.stringify(options)}: ${figures.join(", ")}`);
}
