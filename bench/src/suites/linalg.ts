/** The solvers and `expm`, through the public API, with new results at every call. */
import { fastestWasm } from "../library.ts";
import { checkAgreement } from "../linalg/checks.ts";
import { lapack } from "../linalg/lapack.ts";
import { loops } from "../linalg/loops.ts";
import { ours } from "../linalg/ours.ts";
import { packages } from "../linalg/packages.ts";
import { routineTable } from "../linalg/table.ts";
import { createTask } from "../linalg/task.ts";
import type { Suite } from "../measurement.ts";
import { MIB, type Probe, peakMemory } from "../memory.ts";
import { isInstalled } from "../peers/install.ts";
import { LAPACK } from "../peers/lapack.ts";
import { python } from "../peers/python.ts";
import { DTYPES } from "../problem.ts";
import { tabulate } from "../table.ts";
import { atMost, each, mean } from "../targets.ts";

const solvers = routineTable({
  id: "linalg",
  title: "LU, Cholesky and solves with 1 and n columns, beside getrf, potrf and gesv",
  chart: "ratios",
  dtypes: DTYPES,
  kinds: ["lu", "cholesky", "solve-1", "solve-n"],
  shapes: [32, 64, 128, 256, 512, 1024, 2048],
  enter: (task, { backends: [backend] }) => [ours(task, { backend }), ...lapack(task)],
  ratios: { "vs LAPACK": ["gemmsmith", "LAPACK"] },
  targets: [mean("Solvers, vs LAPACK", "vs LAPACK", 1.2), each("Solvers, vs LAPACK", "vs LAPACK", 0.85)],
});

const threads = routineTable({
  id: "linalg-threads",
  title: "The solvers on two threads",
  dtypes: DTYPES,
  kinds: ["lu", "cholesky", "solve-1", "solve-n"],
  shapes: [1024],
  enter: (task, { backends: [backend] }) => [
    ours(task, { backend }),
    ours(task, { name: "2 threads", backend, threads: 2 }),
  ],
  ratios: { speedup: ["2 threads", "gemmsmith"] },
  targets: [mean("Solvers at n = 1024, two threads vs one", "speedup", 1.6)],
});

const batches = routineTable({
  id: "linalg-batches",
  title: "A batch of 1000 systems beside a loop in C over gesv",
  dtypes: DTYPES,
  kinds: ["batch"],
  shapes: [3, 4, 6, 8, 12, 16],
  enter: (task, { backends: [backend] }) => [ours(task, { backend }), ...lapack(task)],
  ratios: { "vs LAPACK": ["gemmsmith", "LAPACK"] },
  targets: [
    mean("Batches of systems, vs LAPACK", "vs LAPACK", 3),
    each("Batches of systems, vs LAPACK", "vs LAPACK", 1.3),
  ],
});

const tiny = routineTable({
  id: "linalg-tiny",
  title: "One small complex system beside an elimination in JavaScript",
  dtypes: ["complex128"],
  kinds: ["solve-1"],
  shapes: [4, 8, 16],
  enter: async (task, { backends: [backend] }) => [ours(task, { backend }), await loops(task, "JavaScript")],
  ratios: { "vs JavaScript": ["gemmsmith", "JavaScript"] },
  targets: [each("One 8x8 complex solve, vs JavaScript", "vs JavaScript", 1, ({ label }) => label.endsWith(" 8"))],
});

const exponential = routineTable({
  id: "linalg-expm",
  title: "expm beside SciPy's",
  dtypes: isInstalled("SciPy") ? DTYPES : [],
  kinds: ["expm"],
  shapes: [200],
  async enter(task, { backends: [backend] }) {
    const operands = task.inputs.map(({ a }) => ({ data: a, shape: [task.n, task.n] }));
    // One request takes every input, which hides the request's cost.
    const scipy = await python("SciPy", "[scipy.linalg.expm(a) for a in operands][0]", task.dtype, operands);
    const check = (): void => checkAgreement(task, scipy.name, [scipy.norm]);
    return [ours(task, { backend }), { ...scipy, check, scale: 1 / operands.length }];
  },
  ratios: { "vs SciPy": ["gemmsmith", "SciPy"] },
  targets: [each("expm at n = 200, vs SciPy", "vs SciPy", 1.2)],
});

const wasm = routineTable({
  id: "linalg-wasm",
  title: "The solvers in WebAssembly beside numpy-ts, ml-matrix and mathjs",
  dtypes: ["float64"],
  kinds: ["lu", "cholesky", "solve-1", "solve-n", "inv", "det", "expm"],
  shapes: [16, 32, 64],
  enter: async (task) => [
    ours(task, { backend: fastestWasm() }),
    ...(await packages(task, "numpy-ts", "ml-matrix", "mathjs")),
  ],
  ratios: { "vs the fastest": ["gemmsmith", "npm"] },
  targets: [each("Solvers in wasm, vs numpy-ts, ml-matrix and mathjs", "vs the fastest", 1)],
});

export const probe: Probe = ({ dtype, label }) => ours(createTask(dtype, label));

const memory = tabulate({
  id: "linalg-memory",
  title: "Peak resident memory besides the result, and its excess over one copy of the operands (for expm, eight)",
  unit: "MiB",
  dtypes: ["float64"],
  labels: () => ["solve-n 3000", "expm 1500"],
  async measure(dtype, label) {
    const [kind, n] = label.split(" ");
    const matrix = (Number(n) ** 2 * Float64Array.BYTES_PER_ELEMENT) / MIB;
    const working = (await peakMemory(import.meta.url, { dtype, label })) / MIB - matrix;
    return { values: { "working memory": working, "over its copies": working - (kind === "expm" ? 8 : 2) * matrix } };
  },
  targets: [atMost("The solvers' memory over their copies, in MiB", "over its copies", 64)],
});

export const suite: Suite = {
  needs: [...LAPACK, "numpy-ts", "ml-matrix", "mathjs", "SciPy"],
  measurements: [solvers, threads, batches, tiny, exponential, wasm, memory],
};
