/** The methods that trade accuracy for speed. */
import { contest } from "../contest.ts";
import type { Suite } from "../measurement.ts";
import { byMethod } from "../ours.ts";
import { BLAS, peers } from "../peers/blas.ts";
import { COMPLEX, DTYPES } from "../problem.ts";
import { describeRatios } from "../report/summary.ts";
import { SHAPES, words } from "../shapes.ts";
import { each, mean } from "../targets.ts";

const versusPeers = (...names: string[]) =>
  Object.fromEntries(names.map((name): [string, [string, string]] => [`${name} vs peers`, [name, "gemm"]]));

const methods = [
  contest({
    id: "methods",
    title: "Each method, and the peers' 3M routines, against the peers' ordinary gemm",
    chart: "ratios",
    dtypes: COMPLEX,
    shapes: words("256 512 1024"),
    entrants: [...["standard", "1m", "3m", "strassen"].map((name) => byMethod(name)), peers(), peers("gemm3m")],
    ratios: versusPeers("standard", "1m", "3m", "strassen"),
    summarise: (rows) => describeRatios(rows, "1m vs peers", "3m vs peers", "strassen vs peers"),
    targets: [
      mean("3m, vs the fastest peer", "3m vs peers", 1.25),
      each("3m, vs the fastest peer", "3m vs peers", 1.15),
    ],
  }),
  contest({
    id: "fastest-shapes",
    title: "The fastest method against the standard one",
    dtypes: DTYPES,
    shapes: SHAPES,
    entrants: [byMethod("fastest"), byMethod("standard")],
    ratios: { "vs standard": ["fastest", "standard"] },
    rules: { rounds: 21, turn: 0.001, budget: 0.12 },
    targets: [each("fastest, vs standard", "vs standard", 0.97)],
  }),
];

export const suite: Suite = { needs: BLAS, measurements: methods };
