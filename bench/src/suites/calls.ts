/** What one call costs, and what batches and strides save. */
import { contest } from "../contest.ts";
import type { Suite } from "../measurement.ts";
import { ours } from "../ours.ts";
import { BLAS, peers } from "../peers/blas.ts";
import { plainLoop } from "../peers/loop.ts";
import { copyThenMultiply } from "../peers/workarounds.ts";
import { COMPLEX, DTYPES } from "../problem.ts";
import { each } from "../targets.ts";

const calls = [
  contest({
    id: "call",
    title: "The cost of one small call",
    unit: "ns",
    chart: "values",
    dtypes: ["complex128"],
    shapes: ["4"],
    entrants: [ours({ name: "plan.run", call: "plan.run" }), ours({ name: "gemm()" }), peers()],
    ratios: { "plan.run vs peers": ["plan.run", "gemm"], "gemm() vs peers": ["gemm()", "gemm"] },
    rules: { rounds: 31 },
    targets: [
      each("4x4 plan.run, vs the fastest peer", "plan.run vs peers", 1),
      each("4x4 gemm, vs the fastest peer", "gemm() vs peers", 0.5),
    ],
  }),
  contest({
    id: "batch",
    title: "A batch in one call, and a loop over each peer",
    dtypes: COMPLEX,
    shapes: ["4:batch10000"],
    entrants: [ours(), peers()],
    ratios: { "vs peers": ["gemmsmith", "gemm"] },
    targets: [each("10,000 4x4 products, vs a loop over the fastest peer", "vs peers", 3)],
  }),
  contest({
    id: "points",
    title: "A million 3x3 by 3x1 products, and a plain JavaScript loop",
    dtypes: ["float64", "float32"],
    shapes: ["3x1x3:batch1000000"],
    entrants: [ours(), plainLoop],
    ratios: { "vs loop": ["gemmsmith", "loop"] },
    targets: [each("A million 3x3 by 3x1 products, vs a JavaScript loop", "vs loop", 1)],
  }),
  contest({
    id: "strided",
    title: "Every other column, in place and by copying first",
    dtypes: DTYPES,
    shapes: ["1024:step2"],
    entrants: [ours(), copyThenMultiply],
    ratios: { "vs copying": ["gemmsmith", "copying"] },
    targets: [each("Strides (2048, 2), vs copying first", "vs copying", 1)],
  }),
];

export const suite: Suite = { needs: BLAS, measurements: calls };
