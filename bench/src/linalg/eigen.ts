/** The routines of the general eigenproblem, and the checks of their answers. */

import { partsOf, unitRoundoff } from "../problem.ts";
import { checkAgreement, normOf } from "./checks.ts";
import type { Answer, Routine, TaskData } from "./types.ts";

/** Throws unless a v = w v for a few of the pairs. Values and vectors are interleaved complex. */
function checkPairs({ dtype, n, inputs: [{ a }] }: TaskData, who: string, { values, vectors }: Answer): void {
  const parts = partsOf(dtype);
  const count = values.length / 2;
  for (const j of [0, count >> 1, count - 1]) {
    const v = Float64Array.from({ length: 2 * n }, (_, at) => vectors[2 * ((at >> 1) * count + j) + (at & 1)]);
    const [re, im] = [values[2 * j], values[2 * j + 1]];
    const residual = v.map((x, at) => (at & 1 ? -re * x - im * v[at - 1] : im * v[at + 1] - re * x));
    for (let entry = 0; entry < n * n; entry++) {
      const [row, column] = [2 * Math.floor(entry / n), 2 * (entry % n)];
      const [x, y] = [a[parts * entry], parts === 2 ? a[2 * entry + 1] : 0];
      residual[row] += x * v[column] - y * v[column + 1];
      residual[row + 1] += x * v[column + 1] + y * v[column];
    }
    const error = normOf(residual) / (normOf(a) * normOf(v));
    if (!(error < Math.sqrt(unitRoundoff(dtype)))) throw new Error(`${who}: eigenpair ${j} is wrong, on ${dtype} ${n}`);
  }
}

const withImaginary = (reals: ArrayLike<number>): Float64Array =>
  Float64Array.from({ length: 2 * reals.length }, (_, at) => (at & 1 ? 0 : reals[at >> 1]));

/** The same for real values, and vectors of the task's type. */
export function checkHermitianPairs(task: TaskData, who: string, { values, vectors }: Answer): void {
  const complex = partsOf(task.dtype) === 2 ? vectors : withImaginary(vectors);
  checkPairs(task, who, { values: withImaginary(values), vectors: complex });
}

/** LAPACK and ml-matrix give a real matrix's conjugate vectors as two real columns. This takes entry (i, j) of those. */
export function unpackPairs(
  re: ArrayLike<number>,
  im: ArrayLike<number>,
  entry: (i: number, j: number) => number,
): Answer {
  const n = re.length;
  const vectors = Float64Array.from({ length: 2 * n * n }, (_, at) => {
    const [i, j] = [Math.floor(at / 2 / n), (at >> 1) % n];
    const first = im[j] < 0 ? j - 1 : j;
    return at & 1 ? im[j] && Math.sign(im[j]) * entry(i, first + 1) : entry(i, first);
  });
  return { values: Float64Array.from({ length: 2 * n }, (_, at) => (at & 1 ? im : re)[at >> 1]), vectors };
}

const inputCount = ({ n }: TaskData): number => (n <= 128 ? 16 : n <= 256 ? 2 : 1);

const matrixFunction = (name: "sqrtm" | "logm"): Routine => ({
  inputCount: ({ n }) => (n <= 128 ? 16 : 1),
  // The values fill a disc, which this moves clear of the branch cut.
  structure(a, { dtype, n }) {
    for (let i = 0; i < n; i++) a[partsOf(dtype) * i * (n + 1)] += 1 + Math.sqrt(n);
  },
  call: (linalg, a, _, options) => linalg[name](a, options),
  // SciPy reports only the norm.
  check: (task, who, { x }) => checkAgreement(task, who, [normOf(x)]),
});

export const EIGEN_ROUTINES = {
  eig: { inputCount, call: (linalg, a, _, options) => linalg.eig(a, options), check: checkPairs } as Routine,
  sqrtm: matrixFunction("sqrtm"),
  logm: matrixFunction("logm"),
};
