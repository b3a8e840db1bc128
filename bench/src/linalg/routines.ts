/** The routines that are raced: for each, its inputs, gemmsmith's call, and the check of an answer. */

import type { Matrix } from "../library.ts";
import { partsOf } from "../problem.ts";
import { checkAgreement, checkFactors, diagonalOf, normOf } from "./checks.ts";
import { checkHermitianPairs, EIGEN_ROUTINES } from "./eigen.ts";
import type { Routine, Structure, TaskData } from "./types.ts";

const hermitian: Structure = (a, { dtype, n }) => {
  const parts = partsOf(dtype);
  for (let i = 0; i < n; i++) {
    for (let j = i; j < n; j++) {
      const [above, below] = [parts * (i * n + j), parts * (j * n + i)];
      a[above] = a[below];
      if (parts === 2) a[above + 1] = i === j ? 0 : -a[below + 1];
    }
  }
};

const largeEntry = (n: number): number => 1 + 3 * Math.sqrt(n);

/** A large entry in each row and column keeps the condition number small. They are scattered, so that rows swap. */
const wellConditioned: Structure = (a, { dtype, n }, random) => {
  const order = Array.from({ length: n }, (_, j) => [j, random()]).sort((x, y) => x[1] - y[1]);
  for (const [i, [j]] of order.entries()) a[partsOf(dtype) * (i * n + j)] = largeEntry(n);
};

const positiveDefinite: Structure = (a, task, random) => {
  hermitian(a, task, random);
  for (let i = 0; i < task.n; i++) a[partsOf(task.dtype) * i * (task.n + 1)] = largeEntry(task.n);
};

const ofSmallNorm: Structure = (a, { n }) => {
  for (let at = 0; at < a.length; at++) a[at] *= 2 / Math.sqrt(n);
};

const SOLVE: Routine = {
  inputCount: ({ n, batch }) => (n > 256 || batch > 1 ? 2 : 4),
  structure: wellConditioned,
  call: (linalg, a, b, options) => linalg.solve(a, b, options),
  check: (task, who, { x }) => checkAgreement(task, who, x),
};

const factorCache = new WeakMap<Matrix, object>();

/** Factors `a` on first use only, so that later calls time the substitution alone. */
function getFactors<Factors extends object>(a: Matrix, factor: () => Factors): Factors {
  if (!factorCache.has(a)) factorCache.set(a, factor());
  return factorCache.get(a) as Factors;
}

const DECOMPOSITION = { inputCount: ({ m, n, batch }: TaskData): number => (batch * m * n <= 128 * 128 ? 16 : 1) };

const TABLE = {
  "solve-1": SOLVE,
  "solve-n": SOLVE,
  batch: { ...SOLVE, batch: 1000 },
  inv: { ...SOLVE, call: (linalg, a, _, options) => linalg.inv(a, options) },
  "positive-solve": {
    ...SOLVE,
    structure: positiveDefinite,
    call: (linalg, a, b, options) => linalg.solve(a, b, { ...options, assume: "positive-definite" }),
  },
  "lu-solve": {
    ...SOLVE,
    call: (linalg, a, b, options) =>
      linalg.luSolve(
        getFactors(a, () => linalg.luFactor(a, options)),
        b,
        options,
      ),
  },
  "cholesky-solve": {
    ...SOLVE,
    structure: positiveDefinite,
    call: (linalg, a, b, options) =>
      linalg.choleskySolve(
        getFactors(a, () => linalg.cholesky(a, options)),
        b,
        options,
      ),
  },
  eigvalsh: { ...SOLVE, structure: hermitian, call: (linalg, a, _, options) => linalg.eigvalsh(a, options) },
  expm: {
    ...SOLVE,
    structure: ofSmallNorm,
    call: (linalg, a, _, options) => linalg.expm(a, options),
    // SciPy reports only the norm.
    check: (task, who, { x }) => checkAgreement(task, who, [normOf(x)]),
  },
  det: { ...SOLVE, call: (linalg, a, _, options) => linalg.det(a, options) },
  lu: {
    ...SOLVE,
    call: (linalg, a, _, options) => linalg.luFactor(a, options),
    check: (task, who, { lu }) => checkAgreement(task, who, diagonalOf(task, lu)),
  },
  cholesky: {
    ...SOLVE,
    structure: positiveDefinite,
    call: (linalg, a, _, options) => linalg.cholesky(a, options),
    check: (task, who, { x }) => checkAgreement(task, who, diagonalOf(task, x)),
  },
  qr: {
    ...DECOMPOSITION,
    call: (linalg, a, _, options) => linalg.qr(a, options),
    check: (task, who, { q, r }) => checkFactors(task, who, { left: q, right: r }),
  },
  eigh: {
    ...DECOMPOSITION,
    structure: hermitian,
    call: (linalg, a, _, options) => linalg.eigh(a, options),
    check: (task, who, { values, vectors }) => checkFactors(task, who, { left: vectors, values }),
  },
  svd: {
    ...DECOMPOSITION,
    call: (linalg, a, _, options) => linalg.svd(a, options),
    check: (task, who, { u, s, vh }) => checkFactors(task, who, { left: u, values: s, right: vh }),
  },
  "eigh-10": {
    ...DECOMPOSITION,
    structure: hermitian,
    call: (linalg, a, _, options) => linalg.eigh(a, { ...options, subset: [0, 10] }),
    check: checkHermitianPairs,
  },
  ...EIGEN_ROUTINES,
} satisfies Record<string, Routine>;

export type Kind = keyof typeof TABLE;
export const ROUTINES: Record<Kind, Routine> = TABLE;
