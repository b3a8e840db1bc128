/** Products that are not large and square, beside the BLAS peers. */
import { contest, onNeighbour } from "../contest.ts";
import type { Entrant, Suite } from "../measurement.ts";
import { ours } from "../ours.ts";
import { BLAS, peers } from "../peers/blas.ts";
import { DTYPES } from "../problem.ts";
import { describeRatios } from "../report/summary.ts";
import { SHAPES } from "../shapes.ts";
import { complex, each, mean, real } from "../targets.ts";
import { randomShapes } from "./shapes/random.ts";

/** A peer is bound to its shape beforehand, as a plan is. Under n = 16 that is most of the cost, so a plan races it. */
const asAppropriate: Entrant = (problem, options) =>
  ours({ call: Math.max(problem.m, problem.n, problem.k) < 16 ? "plan.run" : "gemm" })(problem, options);

/** The peers are always given an alpha of 1, which can only help them. */
const unscaledPeers = onNeighbour((label) => label.replace(":alpha", ""), peers());

const shapes = contest({
  id: "shapes",
  title: "Small, skinny and odd shapes, one thread",
  chart: "ratios",
  dtypes: DTYPES,
  shapes: SHAPES,
  entrants: [asAppropriate, unscaledPeers],
  ratios: { "vs peers": ["gemmsmith", "gemm"] },
  rules: { turn: 0.002, budget: 0.25 },
  summarise: (rows) =>
    `complex ${describeRatios(rows.filter(complex), "vs peers")}, real ${describeRatios(rows.filter(real), "vs peers")}`,
  targets: [
    mean("Complex shapes, vs the fastest peer", "vs peers", 1.25, complex),
    each("Complex shapes, vs the fastest peer", "vs peers", 0.9, complex),
    mean("Real shapes, vs the fastest peer", "vs peers", 1.05, real),
    each("Real shapes, vs the fastest peer", "vs peers", 0.8, real),
  ],
});

const random = contest({
  id: "random-shapes",
  title: "Random shapes and transposes, 4 to 3000 a side, one thread",
  dtypes: DTYPES,
  shapes: (dtype, { seed = 1 }) => randomShapes(dtype, seed, 30),
  entrants: [asAppropriate, peers()],
  ratios: { "vs peers": ["gemmsmith", "gemm"] },
  rules: { turn: 0.001, budget: 0.1 },
  targets: [
    mean("Random shapes, vs the fastest peer", "vs peers", 1.05),
    each("Random shapes, vs the fastest peer", "vs peers", 0.7),
  ],
});

export const suite: Suite = { needs: BLAS, measurements: [shapes, random] };
