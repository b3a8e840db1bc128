/** The array functions and the conversions, each beside a plain loop that has seen only that one case. */
import { gemmsmith } from "../library.ts";
import type { Measurement, Runner, Suite } from "../measurement.ts";
import { requireFor, type Untyped } from "../peers/npm.ts";
import { ownModule } from "../peers/own-module.ts";
import { DTYPES, type DType } from "../problem.ts";
import { table } from "../table.ts";
import { each } from "../targets.ts";

const g: Untyped = gemmsmith;
const ownLoops = (): Promise<typeof import("./arrays/loops.ts")> =>
  ownModule(new URL("arrays/loops.ts", import.meta.url));
/** A copy that is never timed. */
const loops = await ownLoops();
const kindOf = (dtype: DType): "real" | "complex" => (dtype.startsWith("complex") ? "complex" : "real");

function filled(n: number, dtype: DType, phase: number): Untyped {
  const m = g.zeros([n, n], dtype);
  for (let i = 0; i < m.data.length; i++) m.data[i] = Math.sin(phase + 1e-3 * i * i) + 0.25;
  return m;
}

/** Our call for each of the loops. Those that give a matrix write it at the start of `out`'s array. */
function callsOn(a: Untyped, b: Untyped, out: Untyped): Record<string, () => unknown> {
  const [n] = a.shape;
  const [row, vector] = [g.slice(b, 0), g.slice(out, 0)];
  const column = g.transpose(g.slice(b, [0, 1]));
  const moduli = g.view(out.data, [n, n], { offset: 0 });
  const backwards = Array.from({ length: n }, (_, i) => n - 1 - i);
  const halves = [a, b].map((m) => g.slice(m, [0, n / 2]));
  const hilbert = (i: number, j: number): number => 1 / (1 + i + j);
  const exp = (x: number): number => Math.exp(x);
  const [quarter, tiny] = [g.copy(g.slice(a, [0, n / 2], [0, n / 2])), g.copy(g.slice(b, [0, 2], [0, 2]))];
  const flattened = g.reshape(out, [-1]);
  const firstRow = g.slice(a, 0);
  const stacked = g.reshape(out, [2, n / 2, n]);
  const [magnitudes, indices] = [g.abs(a), g.zeros([n, n], "int32")];
  const isComplex = kindOf(a.dtype) === "complex";
  const blocks = [0, 1].map(() => [quarter, quarter]);
  return {
    add: () => g.add(a, b, { out }),
    "subtract a row": () => g.subtract(a, row, { out }),
    "multiply by a scalar": () => g.multiply(a, 1.5, { out }),
    "multiply by a column": () => g.multiply(a, column, { out }),
    multiply: () => g.multiply(a, b, { out }),
    divide: () => g.divide(a, b, { out }),
    abs: () => g.abs(a, { out: moduli }),
    sum: () => g.sum(a),
    "sum of each column": () => g.sum(a, { axis: 0, out: vector }),
    "mean of each row": () => g.mean(a, { axis: 1, out: vector }),
    argmax: () => g.argmax(a),
    norm: () => g.norm(a),
    "four calls in turn": () =>
      g.add(g.multiply(g.subtract(g.add(a, b, { out }), row, { out }), 1.5, { out }), a, { out }),
    map: () => g.map(a, exp, { out }),
    fromFunction: () => g.fromFunction([n, n], hilbert, a.dtype, { out }),
    "take rows": () => g.take(a, backwards, 0, { out }),
    concatenate: () => g.concatenate(halves, 0, { out }),
    "kron with 2x2 last": () => g.kron(quarter, tiny, { out }),
    "kron with 2x2 first": () => g.kron(tiny, quarter, { out }),
    outer: () => g.outer(firstRow, row, { out }),
    stack: () => g.stack(halves, { out: stacked }),
    block: () => g.block(blocks, { out }),
    tril: () => g.tril(a, { out }),
    full: () => g.full([n, n], 1.5, a.dtype, { out }),
    linspace: () => g.linspace(0, 1, n * n, { out: flattened }),
    exp: () => g.exp(a, { out }),
    log: () => g.log(isComplex ? a : magnitudes, { out }),
    sqrt: () => g.sqrt(isComplex ? a : magnitudes, { out }),
    angle: () => g.angle(a, { out: moduli }),
    "argsort of each row": () => void out.data.set(g.argsort(a, { out: indices }).data),
  };
}

/** A program uses several types and layouts, and the engine compiles for all that it has seen. */
function useEverything(): void {
  for (const dtype of DTYPES) {
    const [a, b, out] = [1, 2, 3].map((phase) => filled(20, dtype, phase));
    for (const operand of [a, g.adjoint(a), g.slice(a, [null, null, -1])]) {
      const calls = callsOn(operand, b, out);
      for (const name in loops[kindOf(dtype)]) for (let turn = 0; turn < 10; turn++) calls[name]();
    }
  }
}

function requireClose(got: ArrayLike<number>, requested: ArrayLike<number>, tolerance: number): void {
  for (let i = 0; i < requested.length; i++) {
    if (!(Math.abs(got[i] - requested[i]) <= tolerance * (1 + Math.abs(requested[i]))))
      throw new Error(`entry ${i} is ${got[i]}, and should be ${requested[i]}`);
  }
}

const RACE = { ratios: { "vs loop": ["gemmsmith", "loop"] as [string, string] }, rules: { rounds: 9, turn: 0.003 } };

function functions(id: string, subject: string, n: number, bound: number): Measurement {
  return table({
    ...RACE,
    id,
    title: `${subject}, beside a plain loop`,
    dtypes: DTYPES,
    labels: (dtype) => Object.keys(loops[kindOf(dtype)]),
    async enter(dtype, label) {
      useEverything();
      const [a, b] = [1, 2].map((phase) => filled(n, dtype, phase));
      const [out, theirs] = [0, 0].map(() => g.zeros([n, n], dtype));
      const operand = kindOf(dtype) === "real" && (label === "log" || label === "sqrt") ? g.abs(a) : a;
      const loop = (await ownLoops())[kindOf(dtype)][label];
      let requested: number[] | undefined;
      const partsOf = (value: Untyped): number[] => (typeof value === "number" ? [value] : [value.re, value.im]);
      return [
        {
          name: "loop",
          run: () => loop(n, theirs.data, operand.data, b.data),
          check: (value: unknown) => (requested = value === undefined ? undefined : partsOf(value)),
        },
        {
          name: "gemmsmith",
          run: callsOn(a, b, out)[label],
          check: (value: unknown) =>
            requireClose(
              requested ? partsOf(value) : out.data,
              requested ?? theirs.data,
              out.data.BYTES_PER_ELEMENT === 4 ? 1e-4 : 1e-10,
            ),
        },
      ];
    },
    targets: [each(`${subject}, vs a loop`, "vs loop", bound)],
  });
}

const N = 200;
const mlMatrix = (): Untyped => requireFor("ml-matrix")("ml-matrix");
const entriesOf = (rows: Iterable<number>[]): number[] => rows.flatMap((row) => [...row]);

async function conversion(label: string): Promise<Runner[]> {
  const { flatten, nestedRows, typedRows } = await ownLoops();
  for (const dtype of DTYPES) g.matrix(g.toArray(filled(20, dtype, 1)), { dtype });
  const a = filled(N, "float64", 1);
  const rows = loops.nestedRows(a.data, N);
  const theirs = label.startsWith("from") && new (mlMatrix().Matrix)(rows);
  const pairs: Record<string, (() => Untyped)[]> = {
    matrix: [() => flatten(rows, N), () => g.matrix(rows).data],
    "from ml-matrix": [() => flatten(theirs.data, N), () => g.from(theirs).data],
    toArray: [() => nestedRows(a.data, N), () => g.toArray(a)],
    toRows: [() => typedRows(a.data, N), () => g.toRows(a)],
  };
  const check = (result: Untyped): void => requireClose(Array.isArray(result) ? entriesOf(result) : result, a.data, 0);
  return pairs[label].map((run, index) => ({ name: index ? "gemmsmith" : "loop", run, check }));
}

const conversions = table({
  ...RACE,
  id: "conversions",
  title: `Conversions at ${N}x${N}, beside a loop over the rows`,
  dtypes: ["float64"],
  labels: () => ["matrix", "from ml-matrix", "toArray", "toRows"],
  enter: (_, label) => conversion(label),
  rules: { rounds: 15, turn: 0.008 },
  targets: [each("Conversions, vs a loop", "vs loop", 0.5)],
});

const roundTrip = table({
  id: "round-trip",
  title: "A product of ml-matrix matrices, through from and toRows, beside its own mmul",
  dtypes: ["float64"],
  labels: () => [String(N)],
  enter() {
    const { Matrix } = mlMatrix();
    const [a, b] = [1, 2].map((phase) => new Matrix(loops.nestedRows(filled(N, "float64", phase).data, N)));
    const requested = a.mmul(b).to1DArray();
    const check = (product: Untyped): void => requireClose(product.to1DArray(), requested, 1e-12);
    return [
      { name: "ml-matrix", run: () => a.mmul(b), check },
      { name: "gemmsmith", run: () => new Matrix(g.toRows(g.matmul(g.from(a), g.from(b), { threads: 1 }))), check },
    ];
  },
  ratios: { "vs ml-matrix": ["gemmsmith", "ml-matrix"] },
  rules: { rounds: 11, turn: 0.012 },
  targets: [each("The round trip, vs ml-matrix's own product", "vs ml-matrix", 3)],
});

export const suite: Suite = {
  needs: ["ml-matrix"],
  measurements: [
    functions("large", "Array functions at 500x500", 500, 0.8),
    functions("small", "Array functions at 12x12, with out", 12, 0.4),
    conversions,
    roundTrip,
  ],
};
