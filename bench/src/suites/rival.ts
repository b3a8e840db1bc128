/** This build beside another, on native, wasm and js, to show that nothing got slower. */
import { contest } from "../contest.ts";
import { fastestWasm, gemmsmith, loadBuild } from "../library.ts";
import { ours as solver } from "../linalg/ours.ts";
import { createTask } from "../linalg/task.ts";
import { chosenOr, type Measurement, type Options, type Runner, type Suite } from "../measurement.ts";
import { ours } from "../ours.ts";
import { COMPLEX, DTYPES, type DType } from "../problem.ts";
import { words } from "../shapes.ts";
import { table } from "../table.ts";
import { each, mean } from "../targets.ts";
import { product } from "./narrow/products.ts";

type Side = "native" | "wasm" | "js";
const sideOf = (backend: string): Side => (backend === "js" ? "js" : backend.startsWith("wasm") ? "wasm" : "native");

const CASES = {
  matrices: { all: "4 32 97:HN 512x512x4", native: "256 1024 1024x8x1024", wasm: "384 1024x8x1024", js: "160" },
  edges: "3 7 13 23 31x659x50 101x67x45 5x300x200 300x3x200 23x626x11:NT 600x12x5:TN 4x4x4096 24x24x1000:TN",
  layouts: `12:CN 12:planar 12:TT:columnC 12:alpha:beta 12:bias 45:NH 45:CC:alpha 45:planar:bias 45:columnC:beta
    45:stepA:stepB 150:HH:alpha:beta 150:planar:columnC 150:bias`,
  vectors: "1024x1x1024 1x1024x1024 1x1x16384 100x1x100:HN 1x100x100:NT:alpha:beta 200x1x200:planar",
  batches: `4:batch10000 3x1x3:batch100000 16:batch100 2x1024x2:batch32:sharedA 2:batch1000:HN:alpha
    3:batch1000:planar:bias`,
  "3m": { all: "97:HN 150:planar:alpha", native: "512", wasm: "256", js: "" },
  narrow: ["float16 float32", "bfloat16 bfloat16", "int8 int32"].flatMap((types) =>
    words("23 150 2000x1x384 2000x8x384:NT").map((shape) => `${types} ${shape}`),
  ),
  linalg: ["solve-1", "cholesky", "qr", "eigh", "svd"].flatMap((kind) => [`${kind} 6`, `${kind} 64`]),
  // The functions that check their input by default. A third word is a batch size.
  checks: [
    ...["solve-1", "inv", "positive-solve", "lu-solve", "cholesky-solve", "cholesky", "eigh", "eigvalsh"].flatMap(
      (kind) => ["3", "16", "200"].map((order) => `${kind} ${order}`),
    ),
    ...["batch", "inv", "positive-solve", "cholesky", "eigh"].flatMap((kind) => [`${kind} 3 1000`, `${kind} 12 1000`]),
  ],
};

/** A label is the type of A and B, the type of C, and a shape. */
async function narrow(_: DType, label: string, { backends: [backend], against }: Options): Promise<Runner[]> {
  const [input, output, shape] = label.split(" ");
  const entry = { types: [input, input, output], backend };
  const own = product("this", shape, entry);
  return [own, product("other", shape, { ...entry, library: (await loadBuild(against)).main }, own.operands)];
}

async function linalg(dtype: DType, label: string, { backends: [backend], against }: Options): Promise<Runner[]> {
  const [task, build] = [createTask(dtype, label), await loadBuild(against)];
  return [solver(task, { name: "this", backend }), solver(task, { name: "other", backend, build })];
}

function versusOther(side: Side, subject: keyof typeof CASES): Measurement {
  const text = `This build, vs the other: ${side} ${subject}`;
  const common = {
    id: ["rival", side !== "native" && side, subject !== "matrices" && subject].filter(Boolean).join("-"),
    title: `This build and another, such as a release: ${side} ${subject}`,
    dtypes: side === "js" ? (["complex128", "float32"] as const) : DTYPES,
    ratios: { "vs other": ["this", "other"] as [string, string] },
    rules: { rounds: 21, turn: 0.002, budget: 0.3 },
    targets: [mean(text, "vs other", 0.98), each(text, "vs other", 0.9)],
  };
  if (subject === "narrow") return table({ ...common, dtypes: ["float32"], labels: CASES.narrow, enter: narrow });
  if (subject === "linalg") return table({ ...common, labels: CASES.linalg, enter: linalg });
  if (subject === "checks")
    return table({ ...common, labels: CASES.checks, enter: linalg, targets: [mean(text, "vs other", 1 / 1.1)] });
  const shapes = CASES[subject];
  const method = subject === "3m" ? subject : undefined;
  return contest({
    ...common,
    ...(method && { dtypes: COMPLEX }),
    shapes: words(typeof shapes === "string" ? shapes : `${shapes.all} ${shapes[side]}`),
    entrants: [ours({ name: "this", method }), ours({ name: "other", method, otherBuild: true })],
  });
}

/** A short race can be this far out by chance. Gains are raced again like losses, so that the mean is not biased. */
const DOUBTFUL = 1.08;

/** Runs a table on the command line's backends that are of its side, and races each doubtful case again for longer. */
function onSide(side: Side, measurement: Measurement): Measurement {
  return {
    ...measurement,
    async *rows(options) {
      const backends = chosenOr(options.backends, [gemmsmith.backends()[0].name, fastestWasm(), "js"]);
      for (const backend of new Set(backends.filter((name) => sideOf(name) === side))) {
        const own = { ...options, backends: [backend === "wasm" ? fastestWasm() : backend] };
        for await (const row of measurement.rows(own)) {
          const ratio = row.ratios?.["vs other"] ?? 1;
          const again = { ...own, dtypes: [row.group as DType], shapes: [row.label], rounds: 61 };
          if (options.rounds || Math.max(ratio, 1 / ratio) < DOUBTFUL) yield row;
          else yield* measurement.rows(again);
        }
      }
    },
  };
}

export const suite: Suite = {
  needs: [],
  measurements: (["native", "wasm", "js"] as const).flatMap((side) =>
    (Object.keys(CASES) as (keyof typeof CASES)[]).map((subject) => onSide(side, versusOther(side, subject))),
  ),
  onRequest: true,
};
