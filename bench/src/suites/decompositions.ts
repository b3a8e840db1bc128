/** qr, eigh and svd, vectors included, on one thread through the public API. */
import { fastestWasm } from "../library.ts";
import { lapack } from "../linalg/lapack.ts";
import { loops } from "../linalg/loops.ts";
import { ours } from "../linalg/ours.ts";
import { packages } from "../linalg/packages.ts";
import { routineTable } from "../linalg/table.ts";
import { createTask } from "../linalg/task.ts";
import { chosenOr, type Row, type Suite } from "../measurement.ts";
import { type Probe, peakMemory } from "../memory.ts";
import { LAPACK } from "../peers/lapack.ts";
import { DTYPES } from "../problem.ts";
import { tabulate } from "../table.ts";
import { atMost, each, mean } from "../targets.ts";

/** Longer turns still, since there is much JavaScript for the JIT to warm. */
const rules = { turn: 0.02 };

const squareAndTall = (...sizes: number[]): string[] => sizes.flatMap((n) => [`${n}`, `${4 * n}x${n}`]);
const at256 = ({ label }: Row): boolean => label.endsWith(" 256");

const native = routineTable({
  id: "decompositions",
  title: "qr, eigh and svd beside geqrf with ungqr, heevd and gesdd",
  chart: "ratios",
  dtypes: DTYPES,
  kinds: ["qr", "eigh", "svd"],
  shapes: squareAndTall(16, 32, 64, 128, 256, 512, 1024),
  enter: (task, { backends: [backend] }) => [ours(task, { backend }), ...lapack(task)],
  rules,
  ratios: { "vs LAPACK": ["gemmsmith", "LAPACK"] },
  targets: [mean("Decompositions, vs LAPACK", "vs LAPACK", 1), each("Decompositions, vs LAPACK", "vs LAPACK", 0.7)],
});

const tiny = routineTable({
  id: "decompositions-tiny",
  title: "One small complex decomposition beside Jacobi's method in JavaScript",
  dtypes: ["complex128"],
  kinds: ["eigh", "svd"],
  shapes: ["4", "8"],
  enter: async (task, { backends: [backend] }) => [ours(task, { backend }), await loops(task, "Jacobi")],
  rules,
  ratios: { "vs Jacobi": ["gemmsmith", "Jacobi"] },
  targets: [each("One 4x4 complex eigh or svd, vs Jacobi", "vs Jacobi", 1, ({ label }) => label.endsWith(" 4"))],
});

const wasm = routineTable({
  id: "decompositions-wasm",
  title: "qr, eigh and svd in WebAssembly beside numpy-ts and ml-matrix",
  dtypes: ["float64", "float32"],
  kinds: ["qr", "eigh", "svd"],
  shapes: ["16", "64x16", "32", "64", "128", "256"],
  enter: async (task) => [ours(task, { backend: fastestWasm() }), ...(await packages(task, "numpy-ts", "ml-matrix"))],
  rules,
  ratios: { "vs the faster": ["gemmsmith", "npm"] },
  targets: [
    each("Decompositions in wasm, vs numpy-ts and ml-matrix", "vs the faster", 1),
    each("Decompositions in wasm at n = 256, vs numpy-ts and ml-matrix", "vs the faster", 3, at256),
  ],
});

export const probe: Probe = ({ dtype, label }) => ours(createTask(dtype, label));

const memory = tabulate({
  id: "decompositions-memory",
  title: "Peak resident memory of a thin SVD, results included",
  unit: "times the operand",
  dtypes: ["float64"],
  labels: (_, { shapes }) => chosenOr(shapes, ["100000x50"]).map((shape) => `svd ${shape}`),
  async measure(dtype, label) {
    const operand = createTask(dtype, label).inputs[0].a.byteLength;
    return { values: { peak: (await peakMemory(import.meta.url, { dtype, label })) / operand } };
  },
  targets: [atMost("Memory of a thin SVD, in operands", "peak", 5)],
});

export const suite: Suite = {
  needs: [...LAPACK, "numpy-ts", "ml-matrix"],
  measurements: [native, tiny, wasm, memory],
};
