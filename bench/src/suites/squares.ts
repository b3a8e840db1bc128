/** Large complex products, beside the BLAS peers and the limit of the hardware. */
import { contest } from "../contest.ts";
import type { Suite } from "../measurement.ts";
import { ours } from "../ours.ts";
import { fmaLimit } from "../peers/addon.ts";
import { BLAS, peers } from "../peers/blas.ts";
import { COMPLEX } from "../problem.ts";
import { PLAIN_AND_ADJOINT } from "../shapes.ts";
import { each, mean } from "../targets.ts";

const limit = contest({
  id: "limit",
  title: "The FMA limit of one core, by vector width",
  dtypes: ["float64", "float32"],
  shapes: ["1"],
  entrants: [fmaLimit(512), fmaLimit(256), fmaLimit(128)],
  ratios: {},
  summarise: () => "",
  targets: [],
});

const squares = contest({
  id: "squares",
  title: "Large complex squares, one thread",
  chart: "ratios",
  dtypes: COMPLEX,
  shapes: PLAIN_AND_ADJOINT,
  entrants: [ours(), peers(), fmaLimit(512, 256, 128)],
  ratios: { "vs peers": ["gemmsmith", "gemm"] },
  targets: [
    mean("Squares, vs the fastest peer", "vs peers", 1),
    each("Squares, vs the fastest peer", "vs peers", 0.95),
  ],
});

export const suite: Suite = { needs: BLAS, measurements: [limit, squares] };
