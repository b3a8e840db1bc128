/** The tile unit of recent Xeons: 8-bit products, and the modular method. It turns the AMX kernels on itself. */
import { createRequire } from "node:module";
import { contest } from "../contest.ts";
import { gemmsmith, type Library } from "../library.ts";
import type { Measurement, Row, Suite } from "../measurement.ts";
import { byMethod } from "../ours.ts";
import { BLAS, peers } from "../peers/blas.ts";
import { INTEGER_PEERS, integerPeers } from "../peers/integers.ts";
import { DTYPES, type DType, parseShape } from "../problem.ts";
import { words } from "../shapes.ts";
import { table } from "../table.ts";
import { each } from "../targets.ts";
import { product } from "./narrow/products.ts";

/** A copy of the library reads the setting once, as it loads its backend. Returns whether it then uses AMX. */
function loadWith(library: Library, setting: "0" | "1"): boolean {
  process.env.GEMMSMITH_AMX = setting;
  const [a, c] = [0, 1].map(() => library.zeros([1024, 1024], "complex64"));
  return library.createEngine({}).plan(a, a, c, { method: "modular" }).method === "modular";
}

const onAmx = ({ rows, ...measurement }: Measurement): Measurement => ({
  ...measurement,
  rows(options) {
    if (!loadWith(gemmsmith, "1")) throw new Error("it needs a CPU with amx_int8, and a Linux that permits it");
    return rows(options);
  },
});

const at =
  (side: number, dtype?: DType) =>
  ({ group, label }: Row): boolean =>
    label === `${side}` && group === (dtype ?? group);

/** Times MKL's gemm, at n = 1024 and 2048. */
const GAINS: Record<DType, number[]> = {
  complex128: [2.3, 3],
  complex64: [2, 2.5],
  float64: [1.2, 1.6],
  float32: [1.2, 1.6],
};

const modular = contest({
  id: "modular",
  title: "The modular method on AMX, against the peers' gemm, one thread",
  chart: "ratios",
  dtypes: DTYPES,
  shapes: words("1024 2048"),
  entrants: [byMethod("modular"), peers()],
  ratios: { "vs peers": ["modular", "gemm"] },
  targets: DTYPES.flatMap((dtype) =>
    [1024, 2048].map((side, index) =>
      each(`Modular ${dtype} at n = ${side}, vs the fastest peer`, "vs peers", GAINS[dtype][index], at(side, dtype)),
    ),
  ),
});

const thresholds = contest({
  id: "modular-shapes",
  title: "The modular method against the standard one, on either side of where it starts",
  dtypes: DTYPES,
  shapes: (dtype) =>
    dtype.startsWith("complex")
      ? words("16 256 384 385 512:HN 128x2048x2048 2048x128x2048:NT 2048x2048x224 256x256x9000 400:batch8")
      : words("16 512 896 897 1100:TN 352x2048x2048 2048x352x2048:NT 2048x2048x576 640x640x9000"),
  entrants: [byMethod("modular"), byMethod("standard")],
  ratios: { "vs standard": ["modular", "standard"] },
  targets: [each("Modular, vs standard", "vs standard", 0.95)],
});

const bytes = table({
  id: "amx-bytes",
  title: "8-bit squares on AMX, beside the VNNI kernels, MKL and oneDNN",
  dtypes: ["float32"],
  labels: words("64 200 500 1024"),
  enter(_, label) {
    // The copy for `require` has backends of its own.
    const library: Library = createRequire(import.meta.url)("gemmsmith");
    if (loadWith(library, "0")) throw new Error("the copy that should run on VNNI uses AMX");
    const entry = { types: ["uint8", "int8", "int32"], backend: undefined };
    const amx = product("AMX", label, entry);
    const { operands, check } = amx;
    const rivals = integerPeers(parseShape(label).n, ...operands.map(({ data }) => data));
    return [
      amx,
      product("VNNI", label, { ...entry, library }, operands),
      ...rivals.map((peer) => ({ ...peer, check })),
    ];
  },
  ratios: { "vs VNNI": ["AMX", "VNNI"], "vs oneDNN": ["AMX", "oneDNN"], "vs MKL": ["AMX", "MKL"] },
  targets: [
    each("int8 at n = 1024, vs VNNI", "vs VNNI", 4, at(1024)),
    each("int8 at n = 1024, vs oneDNN", "vs oneDNN", 0.9, at(1024)),
    each("int8 at every size, vs VNNI", "vs VNNI", 0.95),
  ],
});

export const suite: Suite = {
  needs: [...new Set([...BLAS, ...INTEGER_PEERS])],
  measurements: [modular, thresholds, bytes].map(onAmx),
  onRequest: true,
};
