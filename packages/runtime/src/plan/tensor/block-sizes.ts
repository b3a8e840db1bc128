/** Block sizes for a multi-axis problem. */
import { elementTypes } from "../../matrix/arrays.ts";
import { ceilDiv } from "../arithmetic.ts";
import { A, B, C, type Format, getTotalLength, type Problem } from "../problem.ts";
import type { PlanOptions } from "../types.ts";

/** The maximum positions of each dimension in a block. */
export type TensorBlockSize = Record<"batch" | "rows" | "cols" | "depth", number>;

const [KiB, MiB] = [1 << 10, 1 << 20];
/**
 * Returns the bytes of one operand's block. A product that reuses each element many times needs large blocks, which are
 * gathered less often. One with little reuse needs the block to stay in L2 or L1.
 */
const getBlockBytes = (uses: number): number => (uses > 32 ? MAX_BLOCK_BYTES : uses > 8 ? 128 * KiB : 16 * KiB);
const MAX_BLOCK_BYTES = 4 * MiB;
/** The smaller operand is gathered again for each block of the larger one, which must be this many times its size. */
const MIN_SIZE_RATIO = 16;
/** Each depth chunk has its own steps, so their number is limited to this unless memory requires more. */
const MAX_DEPTH_CHUNKS = 32;

export function chooseTensorBlockSize(
  problem: Problem,
  kc: number,
  { overrides, inPlace }: PlanOptions,
): TensorBlockSize {
  const [m, n, k] = [problem.rows, problem.cols, problem.depth].map(getTotalLength);
  if (overrides.smallBlocks) return { batch: 2, rows: 12, cols: 10, depth: kc };
  const { bytes, parts } = elementTypes[(problem.formats[C] as Format).dtype];
  const [preferred, largest] = [getBlockBytes(Math.min(m, n, k)), MAX_BLOCK_BYTES].map(
    (size) => size / (bytes * parts),
  );

  const short = Math.min(
    m,
    n,
    Math.floor(Math.sqrt(Math.max(preferred, Math.min(largest, (MIN_SIZE_RATIO * k) ** 2)))),
  );
  const countFitting = (elements: number): number => Math.floor(elements / Math.max(short, kc));
  const long = Math.min(
    Math.max(m, n),
    Math.max(countFitting(preferred), Math.min(MIN_SIZE_RATIO * short, countFitting(largest))),
  );
  const size = m < n ? { rows: short, cols: long } : { rows: long, cols: short };
  // An operand that C replaces is gathered over its whole depth.
  if (inPlace === A) size.rows = Math.min(size.rows, ceilDiv(4 * largest, k));
  if (inPlace === B) size.cols = Math.min(size.cols, ceilDiv(4 * largest, k));

  const panels = Math.min(largest / long, Math.max(preferred / long, (2 * k) / MAX_DEPTH_CHUNKS)) / kc;
  // A power of two is most likely to align with an axis boundary.
  const depth = panels * kc >= k ? k : kc * 2 ** Math.max(0, Math.floor(Math.log2(panels)));
  const batch = Math.floor(Math.min(preferred, getBlockBytes(32) / (bytes * parts)) / Math.max(m * k, n * k, m * n));
  return { ...size, depth, batch };
}
