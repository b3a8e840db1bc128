/** What a browser gets, beside the npm packages that run there. */
import { contest } from "../contest.ts";
import { type Entrant, OF_LIMIT, type Row, type Suite } from "../measurement.ts";
import { byMethod, ours } from "../ours.ts";
import { fmaLimit } from "../peers/addon.ts";
import { numpyTs, tfjs } from "../peers/javascript.ts";
import { DTYPES, parseShape } from "../problem.ts";
import { describeRatios } from "../report/summary.ts";
import { words } from "../shapes.ts";
import { complex, each, mean } from "../targets.ts";

const NODE = Number.parseInt(process.versions.node, 10);

const fromSize =
  (least: number) =>
  (row: Row): boolean =>
    parseShape(row.label).m >= least;
const largeComplex = (row: Row): boolean => complex(row) && fromSize(256)(row);

/** The limit is that of fused multiply-adds, which need the relaxed SIMD of newer engines. */
const OF_FUSED_LIMIT = [
  mean("wasm from n = 64, of the 128-bit FMA limit", OF_LIMIT, 0.8, fromSize(64)),
  each("wasm from n = 64, of the 128-bit FMA limit", OF_LIMIT, 0.6, fromSize(64)),
];

/** Past this size a peer takes seconds, and the other contenders tell all that is new. */
const upTo512 =
  (entrant: Entrant): Entrant =>
  (problem, options) =>
    problem.m <= 512 ? entrant(problem, options) : [];

const wasm = contest({
  id: "wasm",
  title: `WebAssembly on Node ${NODE}, copies included`,
  chart: "ratios",
  dtypes: DTYPES,
  shapes: words("8 16 32 64 128 256 256:HN 512 1024"),
  entrants: [
    ours({ backend: "wasm" }),
    fmaLimit(128),
    ...[byMethod("3m", { backend: "wasm" }), numpyTs, tfjs].map(upTo512),
  ],
  ratios: {
    "vs numpy-ts": ["gemmsmith", "numpy-ts"],
    "vs tfjs": ["gemmsmith", "tfjs"],
    "3m vs standard": ["3m", "gemmsmith"],
    [OF_LIMIT]: ["gemmsmith", "limit"],
  },
  // Longer turns, since the npm peers have much JavaScript for the JIT to warm.
  rules: { budget: 0.3, turn: 0.008 },
  summarise: (rows) =>
    `${describeRatios(rows, "vs numpy-ts", "vs tfjs")}; from n = 64, ${describeRatios(rows.filter(fromSize(64)), OF_LIMIT)}`,
  targets: [
    each(`wasm on Node ${NODE}, vs numpy-ts`, "vs numpy-ts", 1),
    each(`wasm on Node ${NODE}, vs tfjs`, "vs tfjs", 1),
    mean(`wasm on Node ${NODE}, 3m vs standard from n = 256`, "3m vs standard", 1.2, largeComplex),
    ...(NODE >= 24 ? OF_FUSED_LIMIT : []),
  ],
});

export const suite: Suite = {
  needs: ["addon", "numpy-ts", "tfjs"],
  measurements: [wasm],
};
