import { createArena } from "@gemmsmith/runtime/index";

const BYTES = 16 << 20;
let [arena, room] = [undefined, 0];

function moved(array) {
  const { data } = arena.zeros([array.length], "float64");
  const copy = new array.constructor(data.buffer, data.byteOffset, array.length);
  copy.set(array);
  return copy;
}

/** The matrices, gaps and all, with those whose bit is set in `bits` copied into one arena. */
export function placed(bits, matrices) {
  if (bits === 0) return matrices;
  const bytes = matrices.reduce((sum, x) => sum + 16 * (x?.data.length ?? 0) + 128, 0);
  if (bytes > room) [arena, room] = [createArena(BYTES + bytes), BYTES + bytes];
  room -= bytes;
  return matrices.map((x, index) =>
    x && (bits >> index) & 1 ? { ...x, data: moved(x.data), imag: x.imag && moved(x.imag) } : x,
  );
}

export function placedProblem(bits, { a, b, c, options }) {
  const [x, y, z, bias] = placed(bits, [a, b, c, options.bias]);
  return { a: x, b: y, c: z, options: { ...options, bias } };
}
