/** What a JavaScript user would otherwise use, beside two native libraries. The README shows its chart. */
import { contest } from "../contest.ts";
import type { Entrant, Suite } from "../measurement.ts";
import { ours } from "../ours.ts";
import { peers } from "../peers/blas.ts";
import { mathjs, mlMatrix, numpyTs } from "../peers/javascript.ts";
import { plainLoop } from "../peers/loop.ts";
import { describeRatios } from "../report/summary.ts";

const openBlasAndMkl: Entrant = async (problem, options) =>
  (await peers()(problem, options)).filter(({ name }) => !name.startsWith("BLIS"));

const RIVALS = ["loop", "mathjs", "ml-matrix", "numpy-ts"];

const alternatives = contest({
  id: "alternatives",
  title: "One product of n x n matrices, on one thread",
  chart: "values",
  dtypes: ["complex128", "float64"],
  shapes: ["3", "16", "256"],
  entrants: [
    ours(),
    ours({ name: "gemmsmith wasm", backend: "wasm" }),
    openBlasAndMkl,
    numpyTs,
    mlMatrix,
    mathjs,
    plainLoop,
  ],
  ratios: Object.fromEntries(RIVALS.map((name) => [`vs ${name}`, ["gemmsmith", name]])),
  // Longer turns, since the npm peers have much JavaScript for the JIT to warm.
  rules: { turn: 0.012 },
  summarise: (rows) => describeRatios(rows, ...RIVALS.map((name) => `vs ${name}`)),
  targets: [],
});

export const suite: Suite = {
  needs: ["addon", "OpenBLAS", "MKL", "numpy-ts", "ml-matrix", "mathjs"],
  measurements: [alternatives],
};
