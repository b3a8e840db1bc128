/** Block sizes and prefetch distances for the driver of a pass. */
import type { DriverName, Job } from "@gemmsmith/generator/generated/job";
import { ceilDiv, getEvenChunkSize } from "../arithmetic.ts";
import { getElementBytes, getScalarBytes } from "../pass.ts";
import { getCacheBlockBytes, getThresholds } from "../thresholds.ts";
import type { Pass, PlannerOverrides } from "../types.ts";
import { type RouteChoice, shouldUseColumnKernel, streamsB } from "./route.ts";
import { isPackedPerTask, type TaskSplit } from "./tasks.ts";

export type BlockSizes = Pick<Job, "rowTiles" | "colTiles" | "chunk" | "band" | "prefetchDistance">;

/** The maximum value of a job's block size fields. */
const MAX_TILES = 2 ** 16;

/** The maximum number of rows that dot-form gemv reads at once. */
const DOT_GEMV_ROWS = 4;

/**
 * Fewer depth steps mean fewer memory streams, which a matrix-vector product needs; more steps amortise reloading the
 * sums.
 */
const getStreamedDepth = (n: number): number => (n <= 2 ? 8 : n <= 4 ? 48 : 128);

/** The equivalent for a streamed B, in bytes: wider elements occupy more cache lines per step, and conflict sooner. */
const STREAMED_B_DEPTH_BYTES = 128;

/** Splits `tiles` evenly into blocks that fit in `budget`, each a multiple of `unit`. */
function getBlockTiles(tiles: number, budget: number, bytesPerTile: number, unit = 1): number {
  return unit * getEvenChunkSize(ceilDiv(tiles, unit), Math.floor(Math.min(MAX_TILES, budget / bytesPerTile) / unit));
}

/** Returns the driver's prefetch distance for A, in scalars. */
function getPrefetchDistance({ set, m, k, batchSize, a }: Pass, driver: DriverName): number {
  const [limits, bytes] = [getThresholds(set), getScalarBytes(set, a)];
  const size = (driver === "compact" || driver === "gathered" ? batchSize : 1) * m * k * set.parts * bytes;
  if (a.packed || size <= limits.minPrefetched) return 0;
  if (driver !== "transposing" && driver !== "dotGemv") return limits.prefetchDistance / bytes;
  // Short rows end before the hardware prefetcher detects them, so each tile prefetches the next.
  const rows = driver === "dotGemv" ? DOT_GEMV_ROWS : 2 * set.lanes;
  if (m > rows && k * set.parts * bytes <= limits.shortRow) return rows * a.rowStride;
  return size > limits.beyondCache ? limits.prefetchDistance / bytes : 0;
}

export function chooseBlockSizes(
  pass: Pass,
  choice: RouteChoice,
  tasks: TaskSplit,
  overrides: PlannerOverrides,
): BlockSizes {
  const [{ set, m, n, k, kc, a }, { driver, packA }] = [pass, choice];
  const bytes = getElementBytes(set);
  if (overrides.smallBlocks)
    return { rowTiles: 2, colTiles: 2, chunk: 3, band: overrides.doubled ? 2 : 1, prefetchDistance: set.mr };
  const limits = getThresholds(set);
  const prefetchDistance = getPrefetchDistance(pass, driver);
  const [rowTileCount, colTileCount] = [ceilDiv(m, set.mr), ceilDiv(n, set.nr)];

  // The hardware prefetches a single block, which is contiguous, but not the depth steps of several blocks.
  if (driver === "streamed" && shouldUseColumnKernel(pass))
    return {
      rowTiles: getEvenChunkSize(rowTileCount, set.nr),
      colTiles: 1,
      chunk: kc,
      band: 1,
      prefetchDistance: rowTileCount > set.nr ? 2 * a.columnStride : 0,
    };
  if (driver === "streamed") {
    const colTiles = Math.min(colTileCount, 16);
    const rowTiles = getBlockTiles(rowTileCount, limits.bufferedSums, set.mr * Math.min(n, colTiles * set.nr) * bytes);
    return {
      rowTiles,
      colTiles,
      chunk: getEvenChunkSize(kc, streamsB(pass) ? STREAMED_B_DEPTH_BYTES / bytes : getStreamedDepth(n)),
      band: n <= set.nr ? rowTiles : 2,
      prefetchDistance,
    };
  }
  // A panel of A that is packed for only a few columns is best consumed while it is still in L1.
  const blockA = n <= (packA ? 1 : 4) * set.nr ? 0 : getCacheBlockBytes(set, "blockA");
  // A is repacked for each block of B. If packing also sums terms, that costs more than B exceeding the cache.
  const packedB = (getCacheBlockBytes(set, "blockB") * (a.summands > 1 ? 4 : 1)) / tasks.threads;
  const blockB = isPackedPerTask(pass, choice, "b") ? packedB : Number.POSITIVE_INFINITY;
  const band = (overrides.doubled ?? limits.doubled) ? 2 : 1;
  return {
    rowTiles: getBlockTiles(rowTileCount, blockA, set.mr * set.packedA * kc * set.precision, band),
    colTiles: getBlockTiles(colTileCount, blockB, set.nr * set.packedB * kc * set.precision),
    chunk: Math.max(1, Math.floor(limits.batchGroup / ((m * k + n * k + m * n) * bytes))),
    band,
    prefetchDistance,
  };
}
