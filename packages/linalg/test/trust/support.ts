import { backends, createEngine, view } from "@gemmsmith/runtime/index";

export const engines = backends().map(({ name }) => ({ name, engine: createEngine({ backend: name }) }));

/** A real row-major matrix; or with no `n`, a vector. */
export function real(dtype, [m, n], entry) {
  const [width, data] = [n ?? 1, new (dtype === "float32" ? Float32Array : Float64Array)(m * (n ?? 1))];
  for (let i = 0; i < m; i++) for (let j = 0; j < width; j++) data[i * width + j] = entry(i, j);
  return view(data, n === undefined ? [m] : [m, n]);
}

/** The largest error of an entry, relative to that entry. */
export const errorOf = ({ data }, expected) => Math.max(...expected.map((value, at) => Math.abs(data[at] / value - 1)));
