/** The layout of a block in a temporary buffer. Offsets and strides are in scalars. */
import type { CopyAxis } from "../../matrix/copy.ts";
import { countElements, getAxisOrder } from "../../matrix/layout.ts";

export interface StagingLayout {
  strides: number[];
  size: number;
  /** The copy loops from the block to the buffer. They start `leadingOffset` before the block's first element. */
  axes: CopyAxis[];
  leadingOffset: number;
}

/** For runs of at least this length, a bulk copy is several times faster than a strided JavaScript loop. */
const LONG_RUN = 256;
/** A run may therefore be this many times as long as the elements used from it. */
const MAX_OVERHEAD = 4;

/**
 * The axes keep their order and become dense. While the total stays under `capacity`, the fastest axes keep their gaps
 * until they form a long run. An element occupies `unit` scalars.
 */
export function computeStagingLayout(
  lengths: number[],
  sourceStrides: number[],
  unit: number,
  capacity: number,
): StagingLayout {
  const strides = sourceStrides.map((stride, axis) => (lengths[axis] === 1 ? unit : stride));
  const order = getAxisOrder(sourceStrides)
    .filter((axis) => lengths[axis] !== 1 && sourceStrides[axis] !== 0)
    .reverse();
  const dense = countElements(order.map((axis) => lengths[axis])) * unit;
  const maxOverhead = dense < LONG_RUN ? 0 : Math.min(MAX_OVERHEAD, capacity / dense);
  let [size, usedSize, leadingOffset] = [unit, unit, 0];
  while (order.length > 0 && size < LONG_RUN) {
    const [length, stride] = [lengths[order[0]], sourceStrides[order[0]]];
    const span = (length - 1) * Math.abs(stride);
    if (size + span > maxOverhead * usedSize * length) break;
    [size, usedSize, leadingOffset] = [
      size + span,
      usedSize * length,
      stride < 0 ? leadingOffset + span : leadingOffset,
    ];
    order.shift();
  }
  const axes = [{ length: size / unit, from: unit, to: unit }];
  for (const axis of order) {
    axes.push({ length: lengths[axis], from: sourceStrides[axis], to: size });
    strides[axis] = size;
    size *= lengths[axis];
  }
  return { strides, size, axes, leadingOffset };
}
