/** eig, sqrtm, logm and a subset of eigh, on one thread through the public API. */
import { fastestWasm } from "../library.ts";
import { checkAgreement } from "../linalg/checks.ts";
import { lapack } from "../linalg/lapack.ts";
import { ours } from "../linalg/ours.ts";
import { packages } from "../linalg/packages.ts";
import { routineTable } from "../linalg/table.ts";
import { createTask } from "../linalg/task.ts";
import type { Suite } from "../measurement.ts";
import { type Probe, peakMemory } from "../memory.ts";
import { isInstalled } from "../peers/install.ts";
import { LAPACK } from "../peers/lapack.ts";
import { python } from "../peers/python.ts";
import { DTYPES } from "../problem.ts";
import { tabulate } from "../table.ts";
import { atMost, each, mean } from "../targets.ts";

/** Long turns, since there is much JavaScript for the JIT to warm. */
const rules = { turn: 0.05 };

const native = routineTable({
  id: "eigen",
  title: "eig beside geev, with right vectors",
  chart: "ratios",
  dtypes: DTYPES,
  kinds: ["eig"],
  shapes: [8, 16, 32, 64, 128, 256, 500, 1000],
  enter: (task, { backends: [backend] }) => [ours(task, { backend }), ...lapack(task)],
  rules,
  ratios: { "vs LAPACK": ["gemmsmith", "LAPACK"] },
  targets: [mean("eig, vs LAPACK", "vs LAPACK", 1.1), each("eig, vs LAPACK", "vs LAPACK", 0.7)],
});

const wasm = routineTable({
  id: "eigen-wasm",
  title: "eig in WebAssembly beside ml-matrix",
  dtypes: ["float64"],
  kinds: ["eig"],
  shapes: [8, 16, 32, 64, 128, 256, 500],
  enter: async (task) => [ours(task, { backend: fastestWasm() }), ...(await packages(task, "ml-matrix"))],
  rules,
  ratios: { "vs ml-matrix": ["gemmsmith", "npm"] },
  targets: [
    each("eig in wasm from n = 64, vs ml-matrix", "vs ml-matrix", 3, ({ label }) => Number(label.slice(4)) >= 64),
  ],
});

const functions = routineTable({
  id: "eigen-functions",
  title: "sqrtm and logm beside SciPy's",
  dtypes: isInstalled("SciPy") ? ["float64", "complex128"] : [],
  kinds: ["sqrtm", "logm"],
  shapes: [8, 32, 128, 500, 1000],
  async enter(task, { backends: [backend] }) {
    const operands = task.inputs.map(({ a }) => ({ data: a, shape: [task.n, task.n] }));
    // One request takes every input, which hides the request's cost.
    const scipy = await python("SciPy", `[scipy.linalg.${task.kind}(a) for a in operands][0]`, task.dtype, operands);
    const check = (): void => checkAgreement(task, scipy.name, [scipy.norm]);
    return [ours(task, { backend }), { ...scipy, check, scale: 1 / operands.length }];
  },
  rules,
  ratios: { "vs SciPy": ["gemmsmith", "SciPy"] },
  targets: [each("sqrtm and logm, vs SciPy", "vs SciPy", 1)],
});

const subset = routineTable({
  id: "eigen-subset",
  title: "The ten least eigenpairs of a Hermitian matrix beside all of them",
  dtypes: DTYPES,
  kinds: ["eigh"],
  shapes: [1000],
  enter: (task, { backends: [backend] }) => [
    ours(task, { name: "all", backend }),
    ours({ ...task, kind: "eigh-10" }, { name: "ten", backend }),
  ],
  ratios: { speedup: ["ten", "all"] },
  targets: [each("Ten eigenpairs of 1000 in 0.6 of the time of all", "speedup", 1.67)],
});

export const probe: Probe = ({ dtype, label }) => ours(createTask(dtype, label));

const memory = tabulate({
  id: "eigen-memory",
  title: "Peak resident memory besides the results",
  unit: "times the operand",
  dtypes: ["float64"],
  labels: () => ["eig 1500", "sqrtm 1500", "logm 1500"],
  async measure(dtype, label) {
    const operand = createTask(dtype, label).inputs[0].a.byteLength;
    // A real matrix's vectors are complex.
    const results = label.startsWith("eig") ? 2 : 1;
    return { values: { peak: (await peakMemory(import.meta.url, { dtype, label })) / operand - results } };
  },
  targets: [atMost("Working memory of eig, sqrtm and logm, in operands", "peak", 8)],
});

export const suite: Suite = {
  needs: [...LAPACK, "ml-matrix", "SciPy"],
  measurements: [native, wasm, functions, subset, memory],
};
