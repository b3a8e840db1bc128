/** einsum on one thread: large contractions, quantum gates, element-wise specs and small calls. */
import { fastestWasm, gemmsmith } from "../library.ts";
import type { Runner, Suite } from "../measurement.ts";
import { MIB, type Probe, peakMemory } from "../memory.ts";
import { isInstalled } from "../peers/install.ts";
import { python } from "../peers/python.ts";
import { COMPLEX, DTYPES, type DType, unitRoundoff } from "../problem.ts";
import { words } from "../shapes.ts";
import { table, tabulate, versus } from "../table.ts";
import { atMost, each, mean } from "../targets.ts";
import { type Case, checkSamples, createCase, engineOn, randomTensor, sizeOf, type Tensor } from "./tensors/cases.ts";
import { gateLoop, specLoop } from "./tensors/loops.ts";

/** Ranks 3 to 6, with m, n and k of 256 or more. */
const SCRAMBLED = [
  "bda,dc->abc 24x24x320x384",
  "acd,dbc->ab 384x320x20x24",
  "adc,bd->cba 20x400x30x300",
  "aebf,dfce->abcd 16",
  "eafd,fbec->abcd 20",
  "aebf,fdec->dbca 32",
  "aecd,be->abcd 12x300x10x14x256",
  "ecbfa,fd->abcde 6x7x8x288x5x320",
  "afbeg,gdfc->abcde 8x9x18x20x10x16x24",
  "dgbfa,efgc->abcde 12x10x24x6x16x18x20",
  "agbhci,idhegf->abcdef 8",
  "gahbic,fgeidh->daebfc 7x8x9x10x6x8x7x9x6",
];

/** `einsum`, and `matmul` with the same m, n and k. Each makes its own result. */
function besideMatmul(task: Case, backend: string | undefined): Runner[] {
  const { dtype, spec, terms, lengths, operands } = task;
  const { einsum, matmul } = engineOn(backend);
  const shared = (x: number, y: number): number =>
    sizeOf(terms[x].filter((letter) => terms[y].includes(letter)).map((letter) => lengths[letter]));
  const [m, n, k] = [shared(0, 2), shared(1, 2), shared(0, 1)];
  const [[x, y], a, b] = [operands, randomTensor(dtype, [m, k]), randomTensor(dtype, [k, n])];
  return [
    { name: "einsum", run: () => einsum(spec, x, y), check: (result: Tensor) => checkSamples(task, "einsum", result) },
    { name: "matmul", run: () => matmul(a, b) },
  ];
}

const contractions = table({
  id: "contractions",
  title: "Contractions with scrambled axes, beside matmul of the same size and NumPy's einsum",
  chart: "ratios",
  dtypes: DTYPES,
  labels: SCRAMBLED,
  async enter(dtype, label, { backends }) {
    const task = createCase(dtype, label);
    const einsum = `numpy.einsum("${task.spec}", *operands, optimize=True)`;
    const numpy = isInstalled("SciPy") ? [await python("NumPy", einsum, dtype, task.operands)] : [];
    return [...besideMatmul(task, backends[0]), ...numpy];
  },
  rules: { turn: 0.01 },
  ratios: { "vs matmul": ["einsum", "matmul"], "vs NumPy": ["einsum", "NumPy"] },
  targets: [each("Contractions, vs matmul", "vs matmul", 0.85), mean("Contractions, vs NumPy", "vs NumPy", 1.05)],
});

const QUBITS = [..."abcdefghijklmnopqrst"];
const PAIRS = words("0,1 0,2 1,2 1,3 2,3 2,5 3,4 4,6 0,10 1,19 2,11 3,17 5,12 9,10 18,19");

/** A label is two qubits, counted from the fastest axis. The gate is unitary, so that the state stays bounded. */
function gateRunners(dtype: DType, label: string, backend: string | undefined): Runner[] {
  const [low, high] = label.split(",").map(Number);
  const [p, q] = [high, low].map((qubit) => QUBITS[QUBITS.length - 1 - qubit]);
  const spec = `XY${p}${q},${QUBITS.join("")}->${QUBITS.join("").replace(p, "X").replace(q, "Y")}`;
  const [gate, shape] = [randomTensor(dtype, [2, 2, 2, 2]), QUBITS.map(() => 2)];
  for (let entry = 0; entry < 16; entry++) {
    const angle = (Math.PI / 2) * (entry >> 2) * (entry & 3) + (entry >> 2) + 0.3 * (entry & 3);
    gate.data.set([Math.cos(angle) / 2, Math.sin(angle) / 2], 2 * entry);
  }
  const [plain, native] = [randomTensor(dtype, shape), randomTensor(dtype, shape)];
  const inArena = gemmsmith.createArena(plain.data.byteLength).zeros(shape, dtype) as Tensor;
  inArena.data.set(plain.data);
  const ours = (name: string, { einsum } = engineOn(backend), state = native): Runner => ({
    name,
    run: () => einsum(spec, gate, state, { out: state }),
    check() {
      const tolerance = 64 * unitRoundoff(dtype);
      if (!state.data.every((value, at) => Math.abs(value - plain.data[at]) <= tolerance))
        throw new Error(`${name} and the loop disagree on a ${dtype} gate on qubits ${label}`);
    },
  });
  const loop = { name: "loop", run: gateLoop(gate.data, plain.data, 2 ** high, 2 ** low) };
  return [loop, ours("native"), ours("arena", engineOn(fastestWasm()), inArena)];
}

const gates = table({
  id: "einsum-gates",
  title: `A gate on two of ${QUBITS.length} qubits, in place, beside an unrolled loop`,
  dtypes: COMPLEX,
  labels: PAIRS,
  enter: (dtype, label, { backends }) => gateRunners(dtype, label, backends[0]),
  ratios: versus("loop", "native", "arena"),
  targets: [
    each("A gate by einsum, native, vs a plain loop", "native vs loop", 1.5),
    each("A gate by einsum, wasm in an arena, vs a plain loop", "arena vs loop", 1),
  ],
});

const outputFor = ({ dtype, terms, lengths }: Case): Tensor =>
  randomTensor(
    dtype,
    terms[2].map((letter) => lengths[letter]),
  );

function besideLoop(task: Case, backend: string | undefined): Runner[] {
  const [{ einsum }, [x, y]] = [engineOn(backend), task.operands];
  const out = outputFor(task);
  return [
    { name: "einsum", run: () => einsum(task.spec, x, y, { out }), check: () => checkSamples(task, "einsum", out) },
    { name: "loop", run: specLoop(task, out.data), check: () => checkSamples(task, "the loop", out) },
  ];
}

const elementwise = table({
  id: "elementwise",
  title: "Element-wise specs beside a plain loop",
  dtypes: DTYPES,
  labels: ["ij,j->ij", "ij,i->ij", "ij,ij->ij", "i,j->ij", "ij,ij->i", "ij,ij->j"].flatMap((spec) =>
    ["100", "1000", "20000x5"].map((sizes) => `${spec} ${sizes}`),
  ),
  enter: (dtype, label, { backends }) => besideLoop(createCase(dtype, label), backends[0]),
  ratios: { "vs loop": ["einsum", "loop"] },
  targets: [each("Element-wise specs, vs a plain loop", "vs loop", 1)],
});

const columnSums = table({
  id: "column-sums-wasm",
  title: "Dot products down the columns on wasm, copies included, beside a plain loop",
  dtypes: DTYPES,
  labels: ["100", "300", "1000", "20000x5", "5000x64", "50x20000"].map((sizes) => `ij,ij->j ${sizes}`),
  enter: (dtype, label) => besideLoop(createCase(dtype, label), fastestWasm()),
  ratios: { "vs loop": ["einsum", "loop"] },
  targets: [each("Dot products down the columns on wasm, vs a plain loop", "vs loop", 0.77)],
});

const calls = table({
  id: "einsum-calls",
  title: "A repeated small contraction beside its matmul",
  dtypes: ["complex128", "float32"],
  labels: ["ij,jk->ik 4", "ji,kj->ki 8", "abc,cd->abd 4", "acb,cd->dab 4", "aebf,dfce->abcd 2", "aebf,dfce->abcd 3"],
  enter: (dtype, label, { backends }) => besideMatmul(createCase(dtype, label), backends[0]),
  ratios: {},
  derived: ({ einsum, matmul }) => ({ extra: einsum - matmul }),
  targets: [atMost("Microseconds that a small einsum takes beyond its matmul", "extra", 1)],
});

export const probe: Probe = ({ dtype, label, backend }) => {
  const task = createCase(dtype, label);
  const out = outputFor(task);
  return {
    run: () => engineOn(backend).einsum(task.spec, ...task.operands, { out }),
    check: () => checkSamples(task, "einsum", out),
  };
};

const memory = tabulate({
  id: "einsum-memory",
  title: "Peak resident memory of a contraction, beyond its operands and result",
  unit: "MiB",
  dtypes: ["complex128"],
  labels: ["aebf,fdec->dbca 48", "ecbfa,fd->abcde 12x14x16x288x10x320"],
  measure: async (dtype, label, { backends: [backend] }) => ({
    values: { peak: (await peakMemory(import.meta.url, { dtype, label, backend })) / MIB },
  }),
  targets: [atMost("Working memory of a contraction in MiB", "peak", 64)],
});

export const suite: Suite = {
  needs: ["SciPy"],
  measurements: [contractions, gates, elementwise, columnSums, calls, memory],
};
