/** Integer arithmetic for block sizes. */

export const ceilDiv = (x: number, y: number): number => Math.ceil(x / y);

/** Returns the size of the fewest equal chunks, none larger than `maxSize`, that cover `total`. */
export const getEvenChunkSize = (total: number, maxSize: number): number =>
  ceilDiv(total, Math.max(1, ceilDiv(total, Math.max(1, maxSize))));

/** Returns an even chunk size for `total` that is a multiple of `unit` and, if `unit` allows, at most `limit`. */
export const getAlignedChunkSize = (total: number, unit: number, limit: number): number =>
  Math.min(total, getEvenChunkSize(ceilDiv(total, unit), Math.floor(limit / unit)) * unit);
