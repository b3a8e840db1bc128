/** A fixed set of solves and decompositions, to digest. It imports nothing at run time. */
import type * as api from "@gemmsmith/runtime/index";
import type * as linalg from "../../../packages/linalg/src/index.ts";

export type Linalg = typeof linalg;
/** A row-major matrix of new numbers from (-1, 1). */
export type Random = (...shape: number[]) => api.Matrix;
type Results = (library: Linalg, random: Random, options: linalg.LinalgOptions) => api.Matrix[];

/** Either of its triangles is well conditioned, and the lower one is that of a positive definite matrix. */
function dominant(a: api.Matrix): api.Matrix {
  const [n, parts] = [a.shape[1], a.dtype.startsWith("complex") ? 2 : 1];
  for (let row = 0; row < a.shape[0] * n; row++) a.data[(row * n + (row % n)) * parts] += 2 * n;
  return a;
}

/** Items, order and columns: a lane for each system, unrolled and not; one system in a call; and the recursion. */
const SYSTEMS = [
  [37, 3, 1],
  [19, 7, 2],
  [1, 37, 21],
  [1, 70, 1],
  [1, 270, 3],
];

const solvers: Results = ({ solve, luFactor, cholesky, slogdet, det }, random, options) =>
  SYSTEMS.flatMap(([items, n, cols]) => {
    const [a, tame, b] = [random(items, n, n), dominant(random(items, n, n)), random(items, n, cols)];
    const large = [
      solve(a, b, options),
      solve(tame, b, { ...options, assume: "positive-definite", triangle: "lower" }),
    ];
    if (n > 100) return large;
    const { sign, logAbsDet } = slogdet(a, options);
    const factors = [luFactor(a, options).lu, cholesky(tame, { ...options, triangle: "lower" })];
    return [...large, ...factors, sign, logAbsDet, det(a, options), solve(tame, b, { ...options, assume: "upper" })];
  });

const exponentials: Results = ({ expm }, random, options) => [2, 9, 40].map((n) => expm(random(n, n), options));

/** Tall and wide, below and above the sizes where panels, and divide and conquer, begin. */
const SHAPES = [
  [5, 3],
  [11, 18],
  [90, 75],
];

const decompositions: Results = ({ qr, eigh, eigvalsh, svd, svdvals, lstsq }, random, options) =>
  SHAPES.flatMap(([m, n]) => {
    const [a, square] = [random(m, n), random(n, n)];
    const lower = { ...options, triangle: "lower" } as const;
    const factors = [qr(a, options), eigh(square, lower), svd(a, options)].flatMap(Object.values);
    return [...factors, eigvalsh(square, lower), svdvals(a, options), lstsq(a, random(m, 2), options).x];
  });

const eigenproblems: Results = ({ eig, sqrtm, logm }, random, options) =>
  [3, 21].flatMap((n) => {
    const tame = dominant(random(1, n, n));
    return [...Object.values(eig(random(n, n), options)), sqrtm(tame, options), logm(tame, options)];
  });

export const linalgResults: Record<string, Results> = { solvers, expm: exponentials, decompositions, eigenproblems };
