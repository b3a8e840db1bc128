/** Natural ways to write a computation, beside its fastest equivalent or a plain loop, on one thread. */

import { fastestWasm, loadBuild } from "../library.ts";
import type { Runner, Suite } from "../measurement.ts";
import { ownCopy } from "../peers/loop.ts";
import { COMPLEX, DTYPES, type DType, type Reals, unitRoundoff } from "../problem.ts";
import { table, versus } from "../table.ts";
import { each, mean } from "../targets.ts";
import { compile } from "./compile/runners.ts";
import { engineOn, randomTensor, type Tensor } from "./tensors/cases.ts";

const { main, linalg } = await loadBuild();

const rules = { turn: 0.005, budget: 0.3 };
const parseSizes = (text: string): number[] => text.split("x").map(Number);
const createView = (data: Reals, dtype: DType, shape: number[], strides: number[], offset = 0): Tensor =>
  main.view(data, shape, { dtype, strides, offset }) as Tensor;

/** Returns a runner for each function. Each first result must agree with the first function's. */
function createRunners(dtype: DType, functions: Record<string, () => Tensor>, tolerance = 1024): Runner[] {
  let expected: Reals | undefined;
  return Object.entries(functions).map(([name, run]) => ({
    name,
    run,
    check(result: Tensor) {
      const { data } = main.copy(result);
      const reference = expected ?? data;
      expected = reference;
      const limit = tolerance * unitRoundoff(dtype);
      if (!data.every((value, index) => Math.abs(value - reference[index]) <= limit * (1 + Math.abs(value))))
        throw new Error(`${name} disagrees with the first ${dtype} result`);
    },
  }));
}

const broadcastSolvers = table({
  id: "broadcast-solvers",
  title: "One m x n matrix and a batch of vectors, beside the same vectors as columns",
  dtypes: ["float64", "complex128"],
  labels: ["solve 300x300x200", "solve 70x70x1000", "solve 4x4x20000", "lstsq 300x300x200", "lstsq 2000x30x100"],
  enter(dtype, label, { backends }) {
    const [name, sizes] = label.split(" ");
    const [m, n, count] = parseSizes(sizes);
    const [a, b, engine] = [randomTensor(dtype, [m, n]), randomTensor(dtype, [count, m, 1], 2), engineOn(backends[0])];
    const solver = (linalg as unknown as Record<string, (...args: object[]) => Tensor & { x?: Tensor }>)[name];
    const solve = (rightSide: Tensor): Reals => {
      const result = solver(a, rightSide, { engine });
      return (result.x ?? result).data;
    };
    const columns = createView(b.data, dtype, [m, count], [1, m]);
    const functions = {
      batch: () => createView(solve(b), dtype, [n, count], [1, n]),
      columns: () => createView(solve(columns), dtype, [n, count], [count, 1]),
    };
    return createRunners(dtype, functions, 1e7);
  },
  rules,
  ratios: { "vs columns": ["batch", "columns"] },
  targets: [each("A broadcast matrix in a solver, vs columns", "vs columns", 0.6)],
});

const batchedGram = table({
  id: "batched-gram",
  title: "gram of a batch of small matrices, beside matmul",
  dtypes: DTYPES,
  labels: ["3000x8x4", "500x16x8", "300x20x16"],
  enter(dtype, label, { backends }) {
    const [a, engine] = [randomTensor(dtype, parseSizes(label)), engineOn(backends[0])];
    const [out, adjoint] = [engine.gram(a), main.adjoint(a)];
    return createRunners(dtype, {
      gram: () => engine.gram(a, { out }),
      matmul: () => engine.gemm(adjoint, a, out) as Tensor,
    });
  },
  rules,
  ratios: { "vs matmul": ["gram", "matmul"] },
  targets: [each("gram of a batch, vs matmul", "vs matmul", 1)],
});

const batchedEinsum = table({
  id: "batched-einsum-wasm",
  title: '"ab,ibj->iaj" on wasm, beside matmul',
  dtypes: ["float64", "complex128"],
  labels: ["262144x2x2", "32768x2x16", "30000x3x5", "2000x8x8"],
  enter(dtype, label) {
    const [shape, engine] = [parseSizes(label), engineOn(fastestWasm())];
    const [gate, state, out] = [[shape[1], shape[1]], shape, shape].map((lengths) => randomTensor(dtype, lengths));
    return createRunners(dtype, {
      einsum: () => engine.einsum("ab,ibj->iaj", gate, state, { out }),
      matmul: () => engine.gemm(gate, state, out) as Tensor,
    });
  },
  rules,
  ratios: { "vs matmul": ["einsum", "matmul"] },
  targets: [each("A batched einsum on wasm, vs matmul", "vs matmul", 0.9)],
});

const compileLoop = (parameters: string, body: string) =>
  ownCopy<(...args: unknown[]) => void>(`(${parameters}) => { ${body} }`);

const GATE_LOOP = `const [a, b, c, d, e, f, g, h] = gate;
  for (let start = 0; start < x.length; start += 4 * stride)
    for (let p = start; p < start + 2 * stride; p += 2) {
      const q = p + 2 * stride, r0 = x[p], i0 = x[p + 1], r1 = x[q], i1 = x[q + 1];
      y[p] = a * r0 - b * i0 + c * r1 - d * i1; y[p + 1] = a * i0 + b * r0 + c * i1 + d * r1;
      y[q] = e * r0 - f * i0 + g * r1 - h * i1; y[q + 1] = e * i0 + f * r0 + g * i1 + h * r1;
    }`;
const KRONECKER_LOOP = `for (let i = 0, p = 0; i < n; i++) for (let k = 0; k < m; k++) for (let j = 0; j < n; j++)
  for (let l = 0, x = a[i * n + j]; l < m; l++) c[p++] = x * b[k * m + l];`;
const CNOT_LOOP = `for (let i = 0; 2 * i < x.length; i++) {
    if (!(i & control) || i & target) continue;
    const p = 2 * i, q = 2 * (i | target), re = x[p], im = x[p + 1];
    x[p] = x[q]; x[p + 1] = x[q + 1]; x[q] = re; x[q + 1] = im;
  }`;
const QUBIT_COUNT = 20;

/** Returns a function that calls `loop` with `args`, and returns `result`. */
function bindLoop(loop: (...args: unknown[]) => void, args: unknown[], result: Tensor): () => Tensor {
  return () => {
    loop(...args);
    return result;
  };
}

const singleGates = table({
  id: "single-gates-wasm",
  title: `A gate on one of ${QUBIT_COUNT} qubits by einsum on wasm, copies included, beside a loop`,
  dtypes: ["complex128"],
  labels: ["0", "1", "2", "3", "5", "8", "12", "19"],
  enter(dtype, label) {
    const [stride, engine] = [2 ** Number(label), engineOn(fastestWasm())];
    const shape = [2 ** (QUBIT_COUNT - 1) / stride, 2, stride];
    const [gate, state, out] = [[2, 2], shape, shape].map((lengths) => randomTensor(dtype, lengths));
    return createRunners(dtype, {
      einsum: () => engine.einsum("ab,ibj->iaj", gate, state, { out }),
      loop: bindLoop(compileLoop("gate, x, y, stride", GATE_LOOP), [gate.data, state.data, out.data, stride | 0], out),
    });
  },
  rules,
  ratios: { "vs loop": ["einsum", "loop"] },
  targets: [mean("A gate on one qubit on wasm, vs a plain loop", "vs loop", 1)],
});

const kronecker = table({
  id: "kronecker-wasm",
  title: "The Kronecker product of two squares by einsum on wasm, beside a loop",
  dtypes: ["float32", "float64"],
  labels: ["256x2", "2x256", "100x5", "24x24"],
  enter(dtype, label) {
    const [[n, m], engine] = [parseSizes(label), engineOn(fastestWasm())];
    const [a, b, out] = [
      [n, n],
      [m, m],
      [n, m, n, m],
    ].map((shape) => randomTensor(dtype, shape));
    return createRunners(dtype, {
      einsum: () => engine.einsum("ij,kl->ikjl", a, b, { out }),
      loop: bindLoop(compileLoop("a, b, c, n, m", KRONECKER_LOOP), [a.data, b.data, out.data, n, m], out),
    });
  },
  rules,
  ratios: { "vs loop": ["einsum", "loop"] },
  targets: [each("A Kronecker product on wasm, vs a plain loop", "vs loop", 1)],
});

const cnot = table({
  id: "cnot",
  title: `A CNOT on ${QUBIT_COUNT} qubits as a copy in place, beside a loop. A label is the control and the target`,
  dtypes: COMPLEX,
  labels: ["1x0", "0x1", "5x2", "3x12", "19x18"],
  enter(dtype, label) {
    const [control, target] = parseSizes(label).map((qubit) => 1 << qubit);
    const [state, loopState] = [0, 1].map(() => randomTensor(dtype, [2 ** QUBIT_COUNT]));
    const strides = Array.from({ length: QUBIT_COUNT }, (_, qubit) => 1 << qubit).filter((x) => x !== control);
    const shape = strides.map(() => 2);
    const flipped = createView(
      state.data,
      dtype,
      shape,
      strides.map((x) => (x === target ? -x : x)),
      control + target,
    );
    const out = createView(state.data, dtype, shape, strides, control);
    return createRunners(dtype, {
      copy: bindLoop(() => main.copy(flipped, { out }), [], state),
      loop: bindLoop(compileLoop("x, control, target", CNOT_LOOP), [loopState.data, control, target], loopState),
    });
  },
  rules,
  ratios: { "vs loop": ["copy", "loop"] },
  targets: [each("A CNOT as a copy, vs a plain loop", "vs loop", 0.8)],
});

const columnStride = table({
  id: "column-stride",
  title: "A vector times a k x n matrix whose columns are 2 or 3 elements apart, beside the dense layout",
  dtypes: DTYPES,
  labels: ["200x200x2", "1000x1000x2", "500x300x3"],
  enter(dtype, label, { backends }) {
    const [[k, n, spacing], engine] = [parseSizes(label), engineOn(backends[0])];
    const strided = createView(randomTensor(dtype, [k, n * spacing]).data, dtype, [k, n], [n * spacing, spacing]);
    const [dense, x, out] = [main.copy(strided) as Tensor, randomTensor(dtype, [k]), randomTensor(dtype, [n])];
    return createRunners(dtype, {
      strided: () => engine.gemm(x, strided, out) as Tensor,
      dense: () => engine.gemm(x, dense, out) as Tensor,
    });
  },
  rules,
  ratios: { "vs dense": ["strided", "dense"] },
  targets: [each("A vector times a matrix with a column stride, vs dense", "vs dense", 0.4)],
});

const blas: typeof import("../../../packages/runtime/src/blas.ts") = await import("gemmsmith/blas" as string);

const interfaces = table({
  id: "interfaces",
  title: "One square product through each interface, on the default engine",
  dtypes: ["float64", "complex128"],
  labels: ["5", "13", "37", "150"],
  enter(dtype, label) {
    const n = Number(label);
    const [a, b, c] = [1, 2, 3].map((seed) => randomTensor(dtype, [n, n], seed));
    const [plan, compiled] = [main.plan(a, b, c), compile((out: Tensor) => main.gemm(a, b, out))];
    const routine = (dtype === "float64" ? blas.dgemm : blas.zgemm) as typeof blas.dgemm;
    const [x, y] = [a, b].map(({ data }) => data as Float64Array);
    const calls: Record<string, (out: Tensor) => unknown> = {
      plan: (out) => plan.run(a, b, out),
      gemm: (out) => main.gemm(a, b, out),
      matmul: (out) => main.matmul(a, b, { out }),
      blas: ({ data }) =>
        routine("row-major", "no-transpose", "no-transpose", n, n, n, 1, x, n, y, n, 0, data as Float64Array, n),
      einsum: (out) => main.einsum("ij,jk->ik", a, b, { out }),
      compile: compiled,
    };
    const functions = Object.entries(calls).map(([name, call]) => {
      const out = main.copy(c);
      const run = (): Tensor => {
        call(out);
        return out;
      };
      return [name, run];
    });
    return createRunners(dtype, Object.fromEntries(functions));
  },
  rules,
  ratios: versus("plan", "gemm", "matmul", "blas", "einsum", "compile"),
  targets: ["gemm", "matmul", "blas", "einsum", "compile"].map((name) =>
    each(`A product through ${name}, vs plan.run`, `${name} vs plan`, 0.4),
  ),
});

export const suite: Suite = {
  needs: [],
  measurements: [broadcastSolvers, batchedGram, batchedEinsum, singleGates, kronecker, cnot, columnStride, interfaces],
};
