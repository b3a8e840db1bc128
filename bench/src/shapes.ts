/** Lists of shapes that several suites share. */

export const words = (text: string): string[] => text.trim().split(/\s+/);

const SQUARES = words("256 384 512 768 1024 2048");
export const PLAIN_AND_ADJOINT = [...SQUARES, ...words("256:HN 512:NH 1024:HN")];
export const SHAPES = Object.values({
  cubes: "4 8 16 32 64 128 256 512 1024",
  odd: "7 23 97 301x211x157",
  fewRows: "4x1024x1024 16x1024x1024 32x1024x1024",
  fewColumns: "1024x2x1024 1024x8x1024 1024x32x1024",
  shallow: "512x512x4 512x512x16 1024x1024x32 900x800x24",
  outer: "512x512x1:alpha",
  long: "4x4x16384 16x16x8192 32x32x4096:NH 24x24x5000:TN 24x24x5000:NT",
  adjoint: "16:HN 64:HN 64:NH 256:HN 1024x8x1024:HN",
  collidingRows: "48:ld1024 128:ld2048",
}).flatMap(words);
