/** Matrix times vector, both ways round, and dot products. */
import { contest, onNeighbour } from "../contest.ts";
import type { Suite } from "../measurement.ts";
import { plainShape } from "../notation.ts";
import { byMethod, inArena, onEachSide, ours } from "../ours.ts";
import { BLAS, peers } from "../peers/blas.ts";
import { plainLoop } from "../peers/loop.ts";
import { DTYPES, isComplex } from "../problem.ts";
import { words } from "../shapes.ts";
import { each, mean } from "../targets.ts";

const bothWays = (n: number): string[] => [`${n}x1x${n}`, `1x${n}x${n}`];
const FEW_ROWS = words("4x1x4096 12x1x4096 1x12x4096");
const rules = { turn: 0.001, budget: 0.2 };

const gemv = contest({
  id: "gemv",
  title: "Matrix times vector, against the fastest peer's gemv",
  chart: "ratios",
  dtypes: DTYPES,
  // The last size makes a matrix of 64 MiB or more, which is out of cache.
  shapes: (dtype) => [
    ...[100, 256, 1000, dtype === "complex128" ? 2100 : dtype === "float32" ? 4100 : 2900].flatMap(bothWays),
    ...FEW_ROWS,
  ],
  entrants: [ours(), byMethod("fastest"), peers("gemv")],
  ratios: { "vs gemv": ["gemmsmith", "gemv"], "fastest vs gemv": ["fastest", "gemv"] },
  rules,
  targets: [
    mean("Matrix times vector, vs the fastest peer", "vs gemv", 1.05),
    each("Matrix times vector, vs the fastest peer", "vs gemv", 0.75),
    each("Matrix times vector by fastest, vs the fastest peer", "fastest vs gemv", 1),
  ],
});

const transposed = contest({
  id: "gemv-transposed",
  title: "A transposed matrix in the second-level cache times a vector, against the fastest peer's gemv",
  dtypes: DTYPES,
  shapes: words("150x1x170:TN 170x1x150:TN 1x131x197 1x211x140"),
  entrants: [ours(), peers("gemv")],
  ratios: { "vs gemv": ["gemmsmith", "gemv"] },
  rules,
  targets: [each("A transposed matrix times a vector, vs the fastest peer", "vs gemv", 0.95)],
});

const dot = contest({
  id: "dot",
  title: "Dot products, against the fastest peer's dot",
  dtypes: DTYPES,
  shapes: (dtype) => words(`1x1x4096 1x1x65536 1x1x1000000 ${isComplex(dtype) ? "1x1x65536:HN" : ""}`),
  entrants: [ours(), byMethod("fastest"), peers("dot")],
  ratios: { "vs dot": ["gemmsmith", "dot"], "fastest vs dot": ["fastest", "dot"] },
  rules,
  targets: [each("Dot products by fastest, vs the fastest peer", "fastest vs dot", 1)],
});

const layouts = contest({
  id: "vector-layouts",
  title: "Strided, planar and conjugated matrices times vectors, against the plain layout",
  dtypes: DTYPES,
  shapes: (dtype) => [
    ...words("256x1x256:stepA 1x256x256:stepB"),
    ...(isComplex(dtype)
      ? words("196x1x196:planar 256x1x256:planar 1x256x256:planar 256x1x256:CN 256x1x256:HN 1x256x256:NC")
      : []),
  ],
  entrants: [onEachSide(), onNeighbour(plainShape, onEachSide(" plain"))],
  ratios: { "native vs plain": ["native", "native plain"], "wasm vs plain": ["wasm", "wasm plain"] },
  rules,
  targets: ["native", "wasm"].flatMap((side) => [
    each(`Vectors in other layouts, ${side}, vs plain`, `${side} vs plain`, 0.4),
    each(`Planar vectors, ${side}, vs plain`, `${side} vs plain`, 0.77, ({ label }) => label.includes("planar")),
  ]),
});

const wasm = contest({
  id: "vectors-wasm",
  title: "Matrix times vector on wasm, against a plain loop",
  dtypes: DTYPES,
  shapes: [
    ...[100, 600].flatMap(bothWays),
    ...words("12x1x4096 1x128x4096 1x129x4096 256x1x256:stepA 1x256x256:stepB"),
  ],
  entrants: [ours({ name: "wasm", backend: "wasm" }), inArena, plainLoop],
  ratios: { "wasm vs loop": ["wasm", "loop"], "arena vs loop": ["arena", "loop"] },
  rules,
  targets: [each("Matrix times vector in an arena, vs a plain loop", "arena vs loop", 1.3)],
});

export const suite: Suite = {
  needs: [...BLAS],
  measurements: [gemv, transposed, dot, layouts, wasm],
};
