/** Errors in LAPACK's units: multiples of size times epsilon times norm. Its tests accept up to 30. */
import { divide, norm as getNorms, type Matrix, map, multiply, subtract } from "@gemmsmith/runtime/index";
import { eigh, eigvalsh, lstsq, pinv, qr, svd, svdvals } from "../../../src/index.ts";
import {
  adjoint,
  dense,
  diagonal,
  entryOf,
  epsilonOf,
  isComplex,
  isSingle,
  norm,
  operand,
  product,
  randomFrom,
  widened,
} from "./dense.ts";
import { sample } from "./families.ts";

export const LIMIT = 30;

function setUp(family, dtype, shape, choices) {
  const { a, exponent } = sample(family, dtype, shape, choices);
  const unit = (Math.max(...shape) * epsilonOf(dtype)) / 2;
  const exact = widened(a, -exponent);
  /** Nothing is allowed for the zero matrix. */
  const relative = (error, scale) => (error === 0 ? 0 : error / (scale * unit));
  return {
    a,
    exact,
    exponent,
    relative,
    unscaled: (result) => widened(result, -exponent),
    residual: (x, y = exact) => relative(norm(x, y), norm(exact)),
    orthogonality: (q) =>
      norm(
        product(adjoint(q), q),
        dense(q.shape[1], q.shape[1], (i, j) => Number(i === j)),
      ) / unit,
  };
}

const unless = (holds) => (holds ? 0 : Infinity);
const isSorted = (values, sign) => values.every((x, i) => i === 0 || sign * (x - values[i - 1]) >= 0);
const copied = (a) =>
  product(
    a,
    dense(a.shape[1], a.shape[1], (i, j) => Number(i === j)),
  );

/** Returns the residual of the normal equations for unit-norm columns, and the scale of its rounding errors. */
function measureNormalEquations(a: Matrix, x: Matrix, b: Matrix): [error: number, scale: number] {
  const norms = map(getNorms(a, { axis: 0, keepDims: true }), (value) => value || 1);
  const normalized = divide(a, norms);
  const error = norm(product(adjoint(normalized), subtract(product(a, x), b)));
  return [error, norm(normalized) * (norm(normalized) * norm(multiply(x, adjoint(norms))) + norm(b))];
}

export const RATIOS = {
  qr(family, dtype, shape, { seed, ...options }) {
    const { a, unscaled, residual, orthogonality } = setUp(family, dtype, shape, { seed });
    const result = qr(a, options);
    const [q, r] = [widened(result.q), unscaled(result.r)];
    const below = dense(...r.shape, (i, j) => (i > j ? entryOf(r, i, j) : i === j ? entryOf(r, i, j)[1] : 0));
    return { residual: residual(product(q, r)), q: orthogonality(q), triangular: unless(norm(below) === 0) };
  },

  eigh(family, dtype, [n], { seed, ...options }) {
    const { a, unscaled, residual, orthogonality } = setUp(family, dtype, [n, n], { seed, hermitian: true });
    const result = eigh(a, options);
    const [values, v] = [unscaled(result.values).data, widened(result.vectors)];
    const alone = unscaled(eigvalsh(a, options)).data;
    return {
      residual: residual(product(v, diagonal(n, n, values), adjoint(v))),
      vectors: orthogonality(v),
      alone: residual(diagonal(n, n, alone), diagonal(n, n, values)),
      sorted: unless(isSorted(values, 1) && isSorted(alone, 1)),
    };
  },

  svd(family, dtype, shape, { seed, full, ...options }) {
    const { a, unscaled, residual, orthogonality } = setUp(family, dtype, shape, { seed });
    const result = svd(a, { full, ...options });
    const [u, s, vh] = [widened(result.u), unscaled(result.s).data, widened(result.vh)];
    const [alone, k] = [unscaled(svdvals(a, options)).data, s.length];
    return {
      residual: residual(product(u, diagonal(u.shape[1], vh.shape[0], s), vh)),
      u: orthogonality(u),
      v: orthogonality(adjoint(vh)),
      alone: residual(diagonal(k, k, alone), diagonal(k, k, s)),
      sorted: unless(isSorted([...s, 0], -1) && isSorted([...alone, 0], -1)),
    };
  },

  /** Penrose's four conditions, and that `lstsq` agrees. Their errors grow with the condition number that `rcond` leaves. */
  pinv(family, dtype, [m, n], { seed = 1, ...options }) {
    // The margin keeps the inverse of a huge or tiny matrix in range.
    const { a, exact, exponent, relative } = setUp(family, dtype, [m, n], { seed, margin: 24 });
    const x = widened(pinv(a, options), exponent);
    const [ax, xa, condition] = [product(exact, x), product(x, exact), norm(exact) * norm(x)];
    const uniform = randomFrom(seed);
    const b = operand(
      dense(m, 5, () => [uniform(), isComplex(dtype) ? uniform() : 0].map((part) => part * 2 ** exponent)),
      dtype,
    );
    const side = widened(b, -exponent);
    // With `pinv`'s default as an explicit rcond, `lstsq` does not scale the columns.
    const [short, long] = [Math.min(m, n), Math.max(m, n)];
    const rcond = epsilonOf(dtype) * (isSingle(dtype) ? Math.max(short, Math.min(long, 64)) : long);
    const unscaledSolution = lstsq(a, b, { ...options, rcond }).x;
    return {
      axa: relative(norm(product(ax, exact), exact), condition * norm(exact)),
      xax: relative(norm(product(xa, x), x), condition * norm(x)),
      ax: relative(norm(ax, copied(adjoint(ax))), condition),
      xa: relative(norm(xa, copied(adjoint(xa))), condition),
      lstsq: relative(norm(widened(unscaledSolution), product(x, side)), condition * norm(x) * norm(side)),
      "lstsq, default": relative(...measureNormalEquations(exact, widened(lstsq(a, b, options).x), side)),
    };
  },
};

/** Throws if any ratio is too large, and returns the largest. */
export function checkRatios(name, family, dtype, shape, options = {}) {
  const ratios = RATIOS[name](family, dtype, shape, options);
  const worst = Math.max(...Object.values(ratios));
  if (worst < LIMIT) return worst;
  const figures = Object.entries(ratios).map(([key, value]) => `${key} ${value.toPrecision(3)}`);
  throw new Error(
    `${name} of a ${family} ${dtype} ${shape.join("x")}, seed ${options.seed ?? 1}: ${figures.join(", ")}`,
  );
}
