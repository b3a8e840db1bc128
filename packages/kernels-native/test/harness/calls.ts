/** Products, planned by the runtime and recorded as the addon would receive them. No array has a real to spare. */
import { RECORD } from "@gemmsmith/generator/abi/record";
import { type DriverName, driverNames } from "@gemmsmith/generator/generated/job";
import { type BackendName, KC, type KernelSet } from "@gemmsmith/generator/generated/manifest";
import { createEngineForContext } from "../../../runtime/src/api/engine.ts";
import { createNativeBackend } from "../../../runtime/src/backends/native/backend.ts";
import { NUMBERS } from "../../../runtime/src/backends/native/encode.ts";
import type { Addon } from "../../../runtime/src/host/addon.ts";
import { type Engine, type Matrix, prepack } from "../../../runtime/src/index.ts";
import type { FloatArray } from "../../../runtime/src/matrix/arrays.ts";
import type { PlannerOverrides } from "../../../runtime/src/plan/types.ts";
import { type Random, seeded } from "./random.ts";

export interface Call {
  program: Float64Array;
  numbers: Float64Array;
  /** In `run`'s order: A, B, C, the bias and the scales, then their imaginary parts. */
  arrays: (FloatArray | undefined)[];
  /** C's arrays as this host's default backend leaves them. */
  reference?(): (FloatArray | undefined)[];
}

/** Where these are in the addon's numbers. */
export const [VOUCHED, SLOT] = [NUMBERS.overlapChecked, NUMBERS.slot];

/** Where C's arrays are in `Call.arrays`. */
export const OUTPUTS = [2, 7];

/** The values use every bit, so that rounding shows. */
const noise = Float64Array.from({ length: 1 << 21 }, (_, index) => ((index * Math.SQRT2) % 1) - 0.5);

export function tight(
  { dtype, precision, parts }: KernelSet,
  shape: number[],
  strides: number[],
  planar = false,
): Matrix {
  const reaches = shape.map((length, axis) => Math.max(0, length - 1) * strides[axis]);
  const offset = reaches.reduce((sum, reach) => sum + Math.max(0, -reach), 0);
  const length = reaches.reduce((sum, reach) => sum + Math.abs(reach), 1) * (planar ? 1 : parts);
  const array = (from: number): FloatArray =>
    new (precision === 4 ? Float32Array : Float64Array)(noise.subarray(from, from + length));
  return { dtype, data: array(length % 97), imag: planar ? array(99) : undefined, shape, strides, offset, conj: false };
}

/** `oddity` is the chance of each departure from a dense matrix. */
export function anyLayout(random: Random, set: KernelSet, shape: number[], oddity: number, isOutput = false): Matrix {
  const odd = (): boolean => random.chance(oddity);
  const [rows, cols] = [shape.length - 2, shape.length - 1];
  const strides: number[] = [];
  let step = odd() ? 2 : 1;
  for (const axis of [...random.pick([rows, cols], [cols, rows]), ...shape.slice(2).keys()]) {
    strides[axis] = !isOutput && odd() && odd() ? 0 : odd() ? -step : step;
    step = step * Math.max(1, shape[axis]) + (odd() ? random.between(1, 5) : 0);
  }
  const complex = set.parts === 2;
  return { ...tight(set, shape, strides, complex && odd()), conj: complex && random.chance(isOutput ? oddity : 0.3) };
}

/** Every run that `use` makes: a prepacked operand's packing comes first. */
export function recordRuns(
  name: BackendName,
  threads: number,
  overrides: PlannerOverrides,
  use: (engine: Engine) => void,
  extension: string = name,
): Call[] {
  const calls: Call[] = [];
  let program = new Float64Array();
  const recorder = {
    backends: { [name]: true, [extension]: true },
    caches: { first: 0, second: 0, last: 0 },
    slots: 1,
    numbers: new Float64Array(NUMBERS.record + RECORD.length),
    toCacheLine: () => 0,
    permitAmx: () => true,
    prepare(_: number, input: Float64Array): void {
      program = input;
    },
    run(...arrays: FloatArray[]): void {
      calls.push({ program, numbers: recorder.numbers.slice(), arrays });
    },
  };
  use(
    createEngineForContext({
      backend: createNativeBackend(recorder as unknown as Addon, name, true),
      threads,
      overrides,
    }),
  );
  return calls;
}

const record = (
  name: BackendName,
  [a, b, c]: Matrix[],
  options: object,
  threads: number,
  overrides: PlannerOverrides,
): Call[] => recordRuns(name, threads, overrides, ({ gemm }) => gemm(a, b, c, options));

/** Sizes near the edges of vectors, tiles and panels; some shapes are those that only one driver takes. */
export function anyShape({ between, pick }: Random, { lanes, mr, nr, dtype }: KernelSet): number[] {
  const side = (): number => pick(between(1, 4), between(1, 2 * nr + 3), between(1, mr + 1), between(mr, 3 * mr + 2));
  const depth = pick(between(0, 5), between(1, 2 * lanes + 3), between(1, 70), KC[dtype] + between(-1, 20));
  const [long, few] = [between(2 * lanes, 5 * lanes), between(1, 4)];
  const general = [side(), side(), depth];
  const dot = [1, 1, between(1, (lanes + 2) * KC[dtype])];
  return pick(general, general, general, general, general, [long, few, depth], [few, long, depth], dot);
}

function anyCall(random: Random, name: BackendName, set: KernelSet): Call[] {
  const { between, chance, pick } = random;
  const inPlace = chance(0.1);
  const [m, n, depth] = anyShape(random, set);
  const k = inPlace ? n : depth;
  const oddity = pick(0, 0, 0.1, 0.4);
  const batch = pick([], [], [], [], [between(2, 7)], [between(2, 3), between(2, 3)]);
  const input = (shape: number[], side: "a" | "b"): unknown => {
    const matrix = anyLayout(random, set, shape, oddity);
    return chance(0.12) ? prepack(matrix, side) : matrix;
  };
  const operands = [
    input([...batch, m, k], "a"),
    input([...pick(batch, batch, []), k, n], "b"),
    anyLayout(random, set, [...batch, m, n], oddity, true),
  ];
  if (inPlace) operands[0] = operands[2];
  const scalar = (usual: number): unknown =>
    set.parts === 2 && chance(0.2) ? { re: 0.5, im: -1.5 } : pick(usual, 0.75);
  const strassen = set.method !== "1m" && chance(0.15);
  const options = {
    alpha: scalar(1),
    beta: scalar(0),
    bias: chance(0.25) ? anyLayout(random, set, pick([m, 1], [1, n]), oddity) : undefined,
    method: strassen ? (set.method === "3m" ? "fastest" : "strassen") : set.method,
  };
  const overrides: PlannerOverrides = {
    route: pick(undefined, "blocked", "direct", "skinny", "skinny"),
    swapped: pick(undefined, true, false),
    strassenLevels: pick(1, 2),
    smallBlocks: chance(0.5),
  };
  return record(name, operands, options, pick(1, 1, 2, 3, 7), overrides);
}

/** A long batch of tiny products, or a matrix times a vector. */
function thinCall(random: Random, name: BackendName, set: KernelSet): Call[] {
  const { between, chance, pick } = random;
  const gathered = chance(0.4);
  const [m, n, k, ...batch] = gathered
    ? [between(1, 4), between(1, 4), between(1, 5), between(2, 5 * set.lanes)]
    : [between(1, 9 * set.lanes), 1, between(1, 140)];
  const oddity = pick(0, 0.1, 0.4);
  const operands = [
    anyLayout(random, set, [...batch, m, k], oddity),
    anyLayout(random, set, [...pick(batch, []), k, n], oddity),
    anyLayout(random, set, [...batch, m, n], oddity, true),
  ];
  const bias = chance(0.25) ? anyLayout(random, set, [m, 1], oddity) : undefined;
  const options = { beta: pick(0, 0.75), bias, method: pick("standard", "fastest") };
  return record(name, operands, options, pick(1, 3), { gathered, smallBlocks: chance(0.3) });
}

/** One row of tiles, where it lies. Random layouts seldom allow that. */
function stripCall({ between }: Random, name: BackendName, set: KernelSet): Call[] {
  const [m, n, k] = [set.lanes * between(1, set.mr / set.lanes), between(1, 20), between(1, 40)];
  const operands = [tight(set, [m, k], [1, m]), tight(set, [k, n], [1, k]), tight(set, [m, n], [1, m])];
  return record(name, operands, {}, 1, { route: "direct", swapped: false });
}

/** A batch whose items are the fastest axis. */
function compactCall({ between, chance, pick }: Random, name: BackendName, set: KernelSet): Call[] {
  const [items, m, k] = [between(set.lanes + 1, 11 * set.lanes), between(1, 3), between(1, 4)];
  const operand = (rows: number, cols: number): Matrix => tight(set, [items, rows, cols], [1, items * cols, items]);
  const operands = [{ ...operand(m, k), conj: set.parts === 2 && chance(0.5) }, operand(k, 1), operand(m, 1)];
  return record(name, operands, { beta: pick(0, 0.75) }, pick(1, 3), { smallBlocks: chance(0.3) });
}

/** Seeded products for one kernel set. A few run on the standard set of its type, as the planner decides. */
export function randomCalls(name: BackendName, set: KernelSet, count: number): Call[] {
  const random = seeded(set.index);
  const some = (make: typeof anyCall, length: number): Call[] =>
    Array.from({ length }, () => make(random, name, set)).flat();
  const share = (parts: number): number => (set.inPlace ? Math.ceil(count / parts) : 0);
  return [
    ...some(anyCall, count),
    ...some(thinCall, share(4)),
    ...some(stripCall, share(50)),
    ...some(compactCall, share(25)),
  ];
}

/**
 * 126 x 126 with a large leading dimension, times one column. An odd one is the shape of a known overread in other
 * libraries; at a power of two, kernels align their loads.
 */
export function largeLeadingDimensions(name: BackendName, set: KernelSet): Call[] {
  return [4099, 4096].flatMap((leading) => timesOneColumn(name, set, leading));
}

function timesOneColumn(name: BackendName, set: KernelSet, leading: number): Call[] {
  const side = 126;
  const column = (): Matrix => tight(set, [side, 1], [1, leading]);
  return ([undefined, "blocked", "direct", "skinny"] as const).flatMap((route) =>
    [tight(set, [side, side], [1, leading]), tight(set, [side, side], [leading, 1])].flatMap((a) =>
      record(name, [a, column(), column()], { method: set.method }, 1, { route }),
    ),
  );
}

/** C's arrays after the addon has run the call. `move` says where its own copy of each array goes. */
export function runOnAddon(
  addon: Addon,
  { program, numbers, arrays }: Call,
  move = (array: FloatArray, _index: number): FloatArray => array.slice(),
): { status: number | undefined; ran: DriverName[]; outputs: (FloatArray | undefined)[] } {
  const moved = arrays.map((array, index) => array && move(array, index));
  const slot = addon.slots - 1;
  addon.numbers.set(numbers.with(SLOT, slot));
  const status = addon.prepare(slot, program) ?? addon.run(...moved);
  const ran = driverNames.filter((_, driver) => (addon.numbers[NUMBERS.flags] >> driver) & 1);
  return { status, ran, outputs: OUTPUTS.map((index) => moved[index]) };
}
