/**
 * Loads and stores of vectors in which each lane has its own address, such as a row of a matrix or a matrix of a batch.
 */
import { declareConst, range } from "../../ir/builder.ts";
import type { IntLike, Ptr, Vec } from "../../ir/values.ts";
import { load, loadBlock, loadSplat, shuffle, store, storeBlock } from "../../ir/vector.ts";
import type { KernelSet } from "../../specs/kernel-set.ts";
import { getBlockLanes, transpose, transposeInBlocks, zip } from "./shuffles.ts";
import type { ComplexLayout, Parts } from "./spans.ts";

export type LaneAddress = (lane: number) => Ptr;

/**
 * Builds a vector by taking each 128-bit block from a different source vector. A blend is cheaper than a cross-lane
 * shuffle.
 */
function blendBlocks(set: KernelSet, source: (firstLane: number) => Vec): Vec {
  const [{ lanes }, block] = [set, getBlockLanes(set)];
  const getBlendIndices = (index: number): number[] =>
    range(lanes).map((lane) => (lane < index * block ? lane : lanes + lane));
  return range(lanes / block)
    .map((index) => source(index * block))
    .reduce((joined, next, index) => shuffle(joined, next, getBlendIndices(index)));
}

/** Loads one scalar per lane. */
export function gatherLanes(set: KernelSet, address: LaneAddress): Vec {
  const block = getBlockLanes(set);
  const interleaveLanes = (first: number, step: number): Vec =>
    step === block
      ? loadSplat(address(first))
      : zip(set.lanes, [interleaveLanes(first, 2 * step), interleaveLanes(first + step, 2 * step)], block)[0];
  return blendBlocks(set, (first) => interleaveLanes(first, 1));
}

/** Loads 128 bits of contiguous scalars per lane. Returns one vector per scalar position. */
export function loadTransposedBlocks(set: KernelSet, address: LaneAddress): Vec[] {
  const block = getBlockLanes(set);
  const read = block === set.lanes ? load : loadBlock;
  const rows = range(block).map((row) => blendBlocks(set, (first) => read(address(first + row))));
  return transposeInBlocks(
    set,
    rows.map((row) => declareConst("r", row)),
  );
}

/** The inverse of `loadTransposedBlocks`. */
export function storeTransposedBlocks(set: KernelSet, address: LaneAddress, vectors: Vec[]): void {
  const [{ lanes }, block] = [set, getBlockLanes(set)];
  const write = block === lanes ? store : storeBlock;
  const rows = transposeInBlocks(set, vectors);
  for (const lane of range(lanes)) {
    const [row, first] = [rows[lane % block], lane - (lane % block)];
    const indices = range(lanes).map((laneIndex) => first + (laneIndex % block));
    write(address(lane), first === 0 ? row : shuffle(row, row, indices));
  }
}

/**
 * Loads one vector from each of `lanes` rows, or 128 bits if `scalarCount` is less than a vector. Returns the elements
 * by depth step.
 */
export function loadAlongDepth(
  set: KernelSet,
  row: LaneAddress,
  layout: ComplexLayout,
  scalarCount = set.lanes,
): Parts[] {
  const { lanes, parts } = set;
  const loadSquare = (offset: IntLike): Parts =>
    scalarCount < lanes
      ? loadTransposedBlocks(set, (index) => row(index).offset(offset))
      : transpose(set, (index) => load(row(index).offset(offset)));
  if (parts === 2 && layout !== "interleaved") {
    const [re, im] = [loadSquare(0), loadSquare(layout)];
    return range(scalarCount).map((step) => [re[step], im[step]]);
  }
  const read = loadSquare(0);
  return range(scalarCount / parts).map((step) => read.slice(step * parts, (step + 1) * parts));
}
