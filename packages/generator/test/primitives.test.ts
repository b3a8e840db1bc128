/** Every entry of every ISA table means what `ir/nodes.ts` says. */
import { describe, expect, test } from "vitest";
import { isas, resolveRow } from "../src/index.ts";
import { range } from "../src/ir/builder.ts";
import * as reals from "../src/ir/real.ts";
import { int, real, select } from "../src/ir/values.ts";
import {
  abs,
  add,
  createMask,
  div,
  extractFirstLane,
  fma,
  fnma,
  getDistanceToAlignment,
  load,
  loadBlock,
  loadMasked,
  loadSplat,
  mul,
  opaque,
  prefetch,
  prefetchL2,
  selectEqual,
  selectLessThan,
  shuffle,
  splat,
  splatLane,
  sqrt,
  store,
  storeBlock,
  storeFirst,
  storeMasked,
  sub,
  zero,
} from "../src/ir/vector.ts";
import { transpose, unzip, zip } from "../src/kernels/common/shuffles.ts";
import { runIr, runsHere } from "./machine.ts";

const UNTOUCHED = 777;

/** The inputs, and for each check what it writes at `to` and the lanes that must then be there. */
function checksFor(set) {
  const { lanes, precision, intrinsics } = set;
  // (1 + e)(1 - e) is 1 - e^2, which rounds to 1: only a fused multiply-add sees the difference.
  const e = precision === 4 ? 2 ** -15 : 2 ** -30;
  const residue = set.isa.rounding === "fused" ? e * e : 0;
  const tiny = precision === 4 ? 2 ** -149 : 2 ** -1074;
  const constants = [1 + e, 1 - e, tiny];
  // Three constants leave every vector unaligned.
  const inputs = [...constants, ...range(lanes * (lanes + 3)).map((index) => index + 1)];
  const row = (index) => inputs.slice(3 + index * lanes, 3 + (index + 1) * lanes);
  const at = (from, index) => from.offset(3 + index * lanes);
  const [x, y, z] = range(3).map(row);
  const each = (lane) => range(lanes).map(lane);
  const gives = (compute, expected) => ({
    write: (from, to) => store(to, compute(...range(3).map((index) => load(at(from, index))), from)),
    expected,
  });
  const near = (op, sum) => (_x, _y, _z, from) => op(loadSplat(from), loadSplat(from.offset(1)), splat(real(sum)));
  const fromSubnormal = (_x, _y, _z, from) => mul(loadSplat(from.offset(2)), splat(real(2)));

  const round = precision === 4 ? Math.fround : Number;
  const middle = x[lanes >> 1];
  const [pivot, nan] = [splat(real(middle)), div(zero, zero)];
  const scalar = (compute, expected) => ({
    write: (from, to) =>
      reals.storeScalar(to, compute(reals.loadScalar(from.offset(4)), reals.loadScalar(from.offset(5)))),
    expected: [round(expected)],
  });
  const holds = (test) => select(test, real(1), real(0));

  const checks = {
    div: gives(
      div,
      each((i) => round(x[i] / y[i])),
    ),
    sqrt: gives(
      (_, b) => sqrt(b),
      each((i) => round(Math.sqrt(y[i]))),
    ),
    abs: gives(
      (a) => abs(sub(a, pivot)),
      each((i) => Math.abs(x[i] - middle)),
    ),
    firstLane: gives((_, b) => splat(extractFirstLane(b)), Array(lanes).fill(y[0])),
    selectLessThan: gives(
      (a, b, c) => selectLessThan(a, pivot, b, c),
      each((i) => (x[i] < middle ? y : z)[i]),
    ),
    selectEqual: gives(
      (a, b, c) => selectEqual(a, pivot, b, c),
      each((i) => (x[i] === middle ? y : z)[i]),
    ),
    "a NaN compares false": gives((a, b, c) => selectLessThan(nan, a, b, selectEqual(nan, nan, b, c)), z),
    "single reals": scalar(
      (two, three) => reals.divScalar(reals.addScalar(two, three), reals.mulScalar(two, three)),
      5 / 6,
    ),
    "a root": scalar(
      (two, three) =>
        reals.sqrtScalar(reals.absScalar(reals.subScalar(real(1), reals.addScalar(two, reals.subScalar(three, two))))),
      Math.SQRT2,
    ),
    "single comparisons": scalar(
      (two, three) => reals.subScalar(holds(reals.lessThanScalar(two, three)), holds(reals.equalsScalar(two, three))),
      1,
    ),
    "to integers and back": scalar((two, three) => reals.toReal(reals.toInt(two).times(reals.toInt(three)).plus(1)), 7),
    "load, store": gives((a) => a, x),
    splat: gives(() => splat(real(-2.5)), Array(lanes).fill(-2.5)),
    loadSplat: gives((_x, _y, _z, from) => loadSplat(at(from, 1)), Array(lanes).fill(y[0])),
    storeFirst: { write: (from, to) => storeFirst(to, load(at(from, 1))), expected: [y[0]] },
    add: gives(
      add,
      each((i) => x[i] + y[i]),
    ),
    sub: gives(
      sub,
      each((i) => x[i] - y[i]),
    ),
    mul: gives(
      mul,
      each((i) => x[i] * y[i]),
    ),
    fma: gives(
      fma,
      each((i) => x[i] * y[i] + z[i]),
    ),
    fnma: gives(
      fnma,
      each((i) => z[i] - x[i] * y[i]),
    ),
    "fma's rounding": gives(near(fma, -1), Array(lanes).fill(0 - residue)),
    "fnma's rounding": gives(near(fnma, 1), Array(lanes).fill(residue)),
    "a negative zero": gives(() => mul(splat(real(-1)), zero), Array(lanes).fill(-0)),
    "a subnormal": gives(fromSubnormal, Array(lanes).fill(2 * tiny)),
  };
  if (intrinsics.loadBlock) {
    const block = 16 / precision;
    checks.loadBlock = gives(
      (_x, _y, _z, from) => loadBlock(at(from, 1)),
      each((i) => y[i % block]),
    );
    checks.storeBlock = { write: (from, to) => storeBlock(to, load(at(from, 1))), expected: y.slice(0, block) };
  }
  if (intrinsics.opaque) checks.opaque = gives((_x, _y, _z, from) => load(opaque(at(from, 1))), y);
  for (const past of intrinsics.distanceToAlignment ? [0, 1, lanes - 1] : []) {
    const next = (_x, _y, _z, from) => load(from.offset(past, getDistanceToAlignment(from.offset(past))));
    checks[`distanceToAlignment, ${past} past`] = gives(next, inputs.slice(past && lanes).slice(0, lanes));
  }
  for (const op of [prefetch, prefetchL2].filter(({ name }) => intrinsics[name])) {
    checks[op.name] = { write: (from) => op(from.offset(2 ** 30)), expected: [] };
  }
  for (const lane of intrinsics.splatLane ? range(lanes) : []) {
    checks[`splatLane, lane ${lane}`] = gives((a) => splatLane(a, lane), Array(lanes).fill(x[lane]));
  }
  for (const count of intrinsics.mask ? range(lanes + 1) : []) {
    const live = createMask(int(count));
    const loaded = each((i) => (i < count ? x[i] : 0));
    checks[`mask, loadMasked, ${count} lanes`] = gives((_x, _y, _z, from) => loadMasked(at(from, 0), live), loaded);
    if (!intrinsics.storeMasked) continue;
    const write = (from, to) => storeMasked(to, live, load(at(from, 0)));
    checks[`storeMasked, ${count} lanes`] = { write, expected: x.slice(0, count) };
  }
  const both = [...x, ...y];
  const picks = each((i) => (7 * i + 3) % (2 * lanes));
  checks.shuffle = gives(
    (a, b) => shuffle(a, b, picks),
    each((i) => both[picks[i]]),
  );
  for (const half of [0, 1]) {
    checks[`unzip ${half}`] = gives(
      (a, b) => unzip(lanes, [a, b])[half],
      each((i) => both[2 * i + half]),
    );
    const zipped = x.flatMap((value, i) => [value, y[i]]).slice(half * lanes, (half + 1) * lanes);
    checks[`zip ${half}`] = gives((a, b) => zip(lanes, [a, b])[half], zipped);
  }
  checks.transpose = {
    write(from, to) {
      for (const [j, column] of transpose(set, (i) => load(at(from, i))).entries()) store(to.offset(j * lanes), column);
    },
    expected: each((j) => each((i) => row(i)[j])).flat(),
  };
  return { inputs, checks: Object.entries(checks) };
}

for (const backend of Object.keys(isas)) {
  describe.skipIf(!runsHere(backend))(backend, () => {
    test.for(["float32", "float64"])("%s", (dtype) => {
      const set = resolveRow(backend, { dtype, mrReg: 2, nr: 1 });
      const { inputs, checks } = checksFor(set);
      const room = set.lanes ** 2 + 1;
      const start = (index) => inputs.length + index * room;
      const memory = runIr(set, [...inputs, ...Array(checks.length * room).fill(UNTOUCHED)], (from) => {
        for (const [index, [, { write }]] of checks.entries()) write(from, from.offset(start(index)));
      });
      for (const [index, [name, { expected }]] of checks.entries()) {
        const requested = range(room).map((lane) => expected[lane] ?? UNTOUCHED);
        expect.soft(memory.slice(start(index), start(index + 1)), name).toEqual(requested);
      }

      const checked = checks.flatMap(([name]) => name.split(", "));
      const spelt = Object.keys(set.intrinsics).filter((op) => typeof set.intrinsics[op] === "function");
      expect(
        spelt.filter((op) => !checked.includes(op)),
        "operations with no check",
      ).toEqual([]);
    });
  });
}
