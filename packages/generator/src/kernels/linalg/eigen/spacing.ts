/**
 * The distance in rows between consecutive bulges. It has a file of its own, because it is bundled into the package.
 */
export const BULGE_SPACING = 3;
