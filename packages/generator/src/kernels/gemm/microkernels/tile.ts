/** A tile of C in registers: how kernels accumulate into it and store it. */

import { type Arguments, declareConst, declareVariable, emitIf, range, type Variable } from "../../../ir/builder.ts";
import { dot } from "../../../ir/integer.ts";
import {
  all,
  type BoolLike,
  type IntLike,
  int,
  isNonzero,
  type Ptr,
  real,
  select,
  type Vec,
} from "../../../ir/values.ts";
import { fma, fnma, mul, splat, sub, zero } from "../../../ir/vector.ts";
import { listUsed, type Plane, type Term, type Variation } from "../../../specs/arithmetic.ts";
import type { KernelSet } from "../../../specs/kernel-set.ts";
import { createCursor } from "../../common/cursor.ts";
import { swapLanes, zip } from "../../common/shuffles.ts";
import { type LaneSpan, loadParts, type Parts, storeParts, type VectorAccess } from "../../common/spans.ts";

/** The accumulators of one vector of rows in one column, by bank. */
export type Accumulators = Record<string, Variable<"vec">>;
/** Accumulators by row vector, then by column. */
export type Tile = Accumulators[][];

/** Creates zeroed accumulators for `round`, and keeps those of the `previous` rounds. */
export function createZeroTile(round: Term[], height: number, width: number, previous?: Tile): Tile {
  const createAccumulators = (v: number, j: number): Accumulators => ({
    ...previous?.[v][j],
    ...Object.fromEntries(listUsed(round, "bank").map((bank) => [bank, declareVariable(`c${v}x${j}_${bank}`, zero)])),
  });
  return range(height).map((v) => range(width).map((j) => createAccumulators(v, j)));
}

export type PlaneLoader = (plane: Plane) => Vec;

/** Emits one depth step: adds the outer product of `a` (by row vector) and `b` (by column) to `tile`. */
export function accumulate(
  round: Term[],
  tile: Tile,
  a: (v: number) => PlaneLoader,
  b: (j: number) => PlaneLoader,
): void {
  const loadPlanes = (side: "a" | "b", index: number, read: PlaneLoader): Record<string, Vec> =>
    Object.fromEntries(
      listUsed(round, side).map((plane) => [plane, declareConst(`${side}${index}_${plane}`, read(plane))]),
    );

  const rows = tile.map((_, v) => loadPlanes("a", v, a(v)));
  for (const j of range(tile[0].length)) {
    const column = loadPlanes("b", j, b(j));
    for (const term of round) {
      for (const [v, row] of rows.entries()) {
        const accumulator = tile[v][j][term.bank];
        accumulator.set((term.dot ? dot : term.sign > 0 ? fma : fnma)(row[term.a], column[term.b], accumulator));
      }
    }
  }
}

/** Emits `body` for each possible variation, with branches that select one by `flags` at run time. */
export function forEachVariation(
  flags: Partial<Record<keyof Variation, BoolLike>>,
  body: (variation: Variation) => void,
): void {
  const branchOnFlag = ([name, ...rest]: (keyof Variation)[], decided: Variation): void => {
    const createBranch = (value: boolean) => (): void => branchOnFlag(rest, { ...decided, [name]: value });
    if (name) emitIf(flags[name] ?? false, createBranch(true), createBranch(false));
    else body(decided);
  };
  branchOnFlag(["conjA", "conjB", "operandsSwapped"], {});
}

export const createPlaneLoader =
  ([re, im]: Parts): PlaneLoader =>
  (plane) =>
    plane === "re" ? re : im;

/** Returns the real and imaginary parts of the accumulated sums. */
export function getComplexParts(accumulators: Accumulators): Variable<"vec">[] {
  if (!accumulators.ss) return Object.values(accumulators);
  return [
    declareVariable("re", sub(accumulators.rr, accumulators.ii)),
    declareVariable("im", sub(sub(accumulators.ss, accumulators.rr), accumulators.ii)),
  ];
}

/** The output of a kernel: `c = alpha*sums + beta*c`, with contiguous rows. */
export const outputParameters = {
  /** `imagOffset` is 0 if the parts are interleaved, which they must be if A's are. */
  c: { pointer: "ptr", columnStride: "int", imagOffset: "int" },
  /** Real, unless the set uses the standard complex arithmetic and is not compact. */
  alpha: { re: "real", im: "real" },
  beta: "real",
} as const;
export type Output = Arguments<typeof outputParameters>;

/**
 * Returns whether the set's general kernels can add a bias. Without SIMD, a second pass over C is too cheap to justify
 * the code.
 */
export const canAddBias = ({ lanes }: KernelSet): boolean => lanes > 1;

type TileAddress = Pick<Output["c"], "pointer" | "columnStride">;

/** Visits each accumulator with its address in C, column by column. Each row vector occupies `step` scalars. */
function forEachAccumulator<T>(
  set: KernelSet,
  cells: T[][],
  c: TileAddress,
  step: IntLike,
  visit: (accumulators: T, v: number, pointer: Ptr) => void,
): void {
  const column = createCursor(set, "column", c.pointer);
  for (const j of range(cells[0].length)) {
    if (j > 0) column.advance(c.columnStride);
    for (const v of range(cells.length)) visit(cells[v][j], v, column.pointer.offset(int(step).times(v)));
  }
}

/** Stores the unscaled sums of `tile`, interleaved. `group` is the group size with which A's rows were unzipped. */
export function storeSums(set: KernelSet, tile: Tile, spans: LaneSpan[], group: number, to: TileAddress): void {
  forEachAccumulator(set, tile, to, set.parts * set.lanes, (accumulators, v, pointer) =>
    storeParts(spans[v], pointer, "interleaved", getComplexParts(accumulators), group),
  );
}

/** Loads unscaled, interleaved sums into the accumulators. */
export function resumeTile(set: KernelSet, tile: Tile, spans: LaneSpan[], group: number, from: TileAddress): void {
  forEachAccumulator(set, tile, from, set.parts * set.lanes, (accumulators, v, pointer) => {
    const banks = Object.values(accumulators);
    const sums = loadParts(spans[v], banks.length, pointer, "interleaved", group);
    for (const [part, bank] of banks.entries()) bank.set(sums[part]);
  });
}

/**
 * Multiplies the sums by alpha, with the same operations as the update kernel. In a complex set, a single vector holds
 * interleaved pairs.
 */
function applyAlpha(set: KernelSet, cells: Variable<"vec">[][], alpha: Output["alpha"]): void {
  // With one branch per case, compilers would hoist the common products and run out of registers.
  const remainingScale = declareVariable("scale", alpha.re);
  emitIf(!set.compact && set.inPlace && set.parts === 2 && isNonzero(alpha.im), () => {
    const [re, im] = [declareConst("alphaRes", splat(alpha.re)), declareConst("alphaIms", splat(alpha.im))];
    const signed = declareConst("alternating", zip(set.lanes, [sub(zero, im), im])[0]);
    for (const [x, y] of cells) {
      const first = declareConst(
        "rotated",
        y ? fnma(im, y, mul(re, x)) : fma(signed, swapLanes(set, x, 1), mul(re, x)),
      );
      y?.set(fma(im, x, mul(re, y)));
      x.set(first);
    }
    remainingScale.set(real(1));
  });
  const alphas = declareConst("alphas", splat(remainingScale));
  for (const part of cells.flat()) part.set(mul(alphas, part));
}

/**
 * Stores `c = alpha*sums + beta*c`. A real beta scales both parts equally, so the sums are first converted to C's
 * layout, and the remaining code serves interleaved and planar C. `group` is the group size with which A's rows were
 * unzipped. If `output.old` is set, beta multiplies it in place of C.
 */
export function storeTile(
  set: KernelSet,
  tile: Tile,
  spans: LaneSpan[],
  group: number,
  output: Output & { old?: TileAddress },
): void {
  const { c, alpha, beta, old = c } = output;
  const cells = tile.map((row) => row.map(getComplexParts));
  applyAlpha(set, cells.flat(), alpha);

  const interleaved = declareConst("interleaved", all(cells[0][0].length === 2, c.imagOffset.equals(0)));
  emitIf(interleaved, () => {
    for (const [re, im] of cells.flat()) {
      const [low, high] = zip(spans[0].lanes, [re, im], group);
      const lowHalf = declareConst("low", low);
      im.set(high);
      re.set(lowHalf);
    }
  });
  const step = declareConst("step", select(interleaved, int(2 * set.lanes), int(set.lanes)));
  const halfOffset = declareConst("halfOffset", select(interleaved, int(spans[0].lanes), c.imagOffset));
  const halves = spans.map((span) => span.getHalves(interleaved));
  const forEachVector = (
    address: TileAddress,
    visit: (sums: Variable<"vec">, access: VectorAccess, pointer: Ptr) => void,
  ): void =>
    forEachAccumulator(set, cells, address, step, (accumulators, v, pointer) => {
      for (const [half, sums] of accumulators.entries())
        visit(sums, halves[v][half], pointer.offset(halfOffset.times(half)));
    });

  emitIf(isNonzero(beta), () => {
    const betas = declareConst("betas", splat(beta));
    forEachVector(old, (sums, { load }, pointer) => sums.set(fma(betas, load(pointer), sums)));
  });
  forEachVector(c, (sums, { store }, pointer) => store(pointer, sums));
}
