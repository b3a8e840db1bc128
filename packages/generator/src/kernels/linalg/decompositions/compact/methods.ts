/**
 * Constants shared by the compact kernel and its callers. This file has no imports, because it is bundled into the
 * package.
 */

/**
 * The maximum row or column count. Up to this order, even a single matrix is about as fast as by reduction to a band.
 */
export const MAX_COMPACT_ORDER = 7;

export const EIGH = 0;
export const SVD = 1;
export const QR = 2;

/** A matrix's status is an index into this list. */
export const statuses = [undefined, "NO_CONVERGENCE", "NOT_FINITE", "NOT_HERMITIAN"] as const;
