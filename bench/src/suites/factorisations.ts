/** Factorisations into `out`: batches of tiny ones, and single ones of middling size. */
import { lapack } from "../linalg/lapack.ts";
import { ours } from "../linalg/ours.ts";
import { routineTable } from "../linalg/table.ts";
import type { Task } from "../linalg/task.ts";
import type { Options, Runner, Suite } from "../measurement.ts";
import { LAPACK } from "../peers/lapack.ts";
import { DTYPES } from "../problem.ts";
import { each, mean } from "../targets.ts";

const besideLapack = {
  dtypes: DTYPES,
  enter: (task: Task, { backends: [backend] }: Options): Runner[] => [
    ours(task, { backend, reuse: true }),
    ...lapack(task),
  ],
};

const batches = routineTable({
  ...besideLapack,
  id: "factorisations-batches",
  title: "A batch of 2000 decompositions beside a loop in C over LAPACK",
  kinds: ["eigh", "svd", "qr"],
  shapes: [3, 4, 5, 7].map((n) => `${n} 2000`),
  ratios: { "vs LAPACK": ["gemmsmith", "LAPACK"] },
  targets: [
    mean("Batches of decompositions, vs LAPACK", "vs LAPACK", 3),
    each("Batches of decompositions, vs LAPACK", "vs LAPACK", 1.5),
  ],
});

const single = routineTable({
  ...besideLapack,
  id: "factorisations",
  title: "LU, Cholesky and QR beside getrf, potrf, and geqrf with ungqr",
  chart: "ratios",
  kinds: ["lu", "cholesky", "qr"],
  shapes: [40, 90, 210, 430, 900],
  ratios: { "vs LAPACK": ["gemmsmith", "LAPACK"] },
  targets: [mean("Factorisations, vs LAPACK", "vs LAPACK", 1.1), each("Factorisations, vs LAPACK", "vs LAPACK", 0.8)],
});

const threads = routineTable({
  id: "factorisations-threads",
  title: "LU and Cholesky on two threads",
  dtypes: ["float64", "complex128"],
  kinds: ["lu", "cholesky"],
  shapes: [1000, 1700],
  enter: (task, { backends: [backend] }) => [
    ours(task, { backend, reuse: true }),
    ours(task, { name: "2 threads", backend, threads: 2, reuse: true }),
  ],
  ratios: { speedup: ["2 threads", "gemmsmith"] },
  targets: [mean("LU and Cholesky, two threads vs one", "speedup", 1.7)],
});

export const suite: Suite = { needs: [...LAPACK], measurements: [single, batches, threads] };
