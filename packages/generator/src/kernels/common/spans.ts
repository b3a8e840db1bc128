import { declareConst, declareVariable, emitIf, range } from "../../ir/builder.ts";
import { type Bool, type BoolLike, bool, type Int, type Ptr, real, select, type Vec } from "../../ir/values.ts";
import {
  createMask,
  load,
  loadMasked,
  loadSplat,
  mul,
  splat,
  store,
  storeFirst,
  storeMasked,
} from "../../ir/vector.ts";
import type { KernelSet } from "../../specs/kernel-set.ts";
import { type Pair, unzip, zip } from "./shuffles.ts";

/** A vector of elements, one vector per part: `[re]` or `[re, im]`. */
export type Parts = Vec[];

/**
 * Up to one vector of contiguous rows. Code written for a span supports full vectors, masked vectors, and single rows
 * at any stride.
 */
export interface LaneSpan {
  /** The maximum number of rows. */
  lanes: number;
  /** Loads one scalar per row. */
  load(from: Ptr): Vec;
  store(to: Ptr, x: Vec): void;
  /**
   * Returns the accesses for the two vectors of complex rows: one per plane, or the low and high rows if `interleaved`.
   */
  getHalves(interleaved: BoolLike): VectorAccess[];
}

export type VectorAccess = Pick<LaneSpan, "load" | "store">;

const createUniformSpan = (lanes: number, access: VectorAccess): LaneSpan => ({
  lanes,
  ...access,
  getHalves: () => [access, access],
});

export const createFullSpan = ({ lanes }: Pick<KernelSet, "lanes">): LaneSpan =>
  createUniformSpan(lanes, { load, store });

export const singleLaneSpan: LaneSpan = createUniformSpan(1, { load: loadSplat, store: storeFirst });

/** Returns a span of the first `count` rows, from 0 to `lanes`. The ISA must have masks. */
export function createMaskedSpan({ lanes }: Pick<KernelSet, "lanes">, count: Int): LaneSpan {
  const createMaskedAccess = (name: string, scalarCount: Int): VectorAccess => {
    const activeMask = declareConst(name, createMask(scalarCount));
    return { load: (from) => loadMasked(from, activeMask), store: (to, x) => storeMasked(to, activeMask, x) };
  };
  const getHalves = (interleaved: Bool): VectorAccess[] => [
    createMaskedAccess("lowMask", select(interleaved, count.times(2).min(lanes), count)),
    createMaskedAccess("highMask", select(interleaved, count.times(2).minus(lanes).max(0), count)),
  ];
  // The masks are computed here, outside the loops that use them.
  const interleavedHalves = getHalves(bool(true));
  return {
    lanes,
    ...createMaskedAccess("activeMask", count),
    getHalves: (interleaved) => (bool(interleaved).constant ? interleavedHalves : getHalves(bool(interleaved))),
  };
}

/**
 * The location of the imaginary parts of contiguous rows: interleaved with the real parts, or at this offset from them.
 */
export type ComplexLayout = "interleaved" | Int;

/**
 * If `group` is smaller than the span, interleaved rows are loaded in a permuted order, which `storeParts` with the
 * same `group` undoes.
 */
export function loadParts(rows: LaneSpan, parts: number, from: Ptr, layout: ComplexLayout, group = rows.lanes): Parts {
  if (parts === 1) return [rows.load(from)];
  if (layout !== "interleaved") return range(parts).map((part) => rows.load(from.offset(layout.times(part))));
  const [low, high] = rows.getHalves(true);
  return unzip(
    rows.lanes,
    [declareConst("low", low.load(from)), declareConst("high", high.load(from.offset(rows.lanes)))],
    group,
  );
}

export function storeParts(rows: LaneSpan, to: Ptr, layout: ComplexLayout, parts: Parts, group = rows.lanes): void {
  if (parts.length === 1) rows.store(to, parts[0]);
  else if (layout === "interleaved") {
    const zipped = zip(rows.lanes, parts as Pair, group);
    for (const [index, half] of rows.getHalves(true).entries())
      half.store(to.offset(index * rows.lanes), zipped[index]);
  } else for (const [index, part] of parts.entries()) rows.store(to.offset(layout.times(index)), part);
}

/**
 * Returns a function that conjugates if `conj` is true at run time. Multiplying by -1 is an exact sign flip, so +0
 * becomes -0.
 */
export function createConjugator(conj: Bool): (element: Parts) => Parts {
  const sign = declareConst("sign", splat(select(conj, real(-1), real(1))));
  return ([re, im]) => (im ? [declareConst("re", re), declareConst("im", mul(sign, im))] : [re]);
}

/** Conjugates `elements` if `conj` is true. It costs one branch otherwise. */
export function conjugateIf(conj: BoolLike, elements: Parts[]): Parts[] {
  if (bool(conj).constant === 0) return elements;
  const values = elements.map(([re, im]) => [declareConst("re", re), declareVariable("im", im)] as const);
  emitIf(conj, () => {
    for (const [, im] of values) im.set(mul(splat(real(-1)), im));
  });
  return values.map((parts) => [...parts]);
}
