/**
 * The NEON kernels as a release compiles them, and the wasm ones as V8 does, under llvm-mca's models of two Arm cores.
 * Nothing is timed.
 */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { $ } from "zx";
import { chosenOr, keptTypes, type Measurement, type Options, type Suite } from "../measurement.ts";
import { CACHE, PEERS, ROOT } from "../peers/install.ts";
import { type DepthLoop, depthLoops } from "../probes/assembly.ts";
import { compiledByV8 } from "../probes/v8-arm64.ts";
import { DTYPES, type DType } from "../problem.ts";
import { showProgress } from "../report/console.ts";
import { atMost, each } from "../targets.ts";

/** How many multiply-add pipes each core has. */
const CORES = { "neoverse-n1": 2, "neoverse-v2": 4 };
const TURNS = 200;
const SPILLING = "loops that spill";

async function compile(set: string): Promise<string> {
  const source = join(ROOT, "packages/generator/dist/c", `${set}.c`);
  const flags = ["-target", "aarch64-linux-gnu", "-O2", "-g0", "-fomit-frame-pointer", "-ffp-contract=off"];
  const output = join(CACHE, `${set}.s`);
  await $({ quiet: true })`${PEERS.zig.file} cc ${flags} -S ${source} -o ${output}`;
  return readFileSync(output, "utf8");
}

/** The share of its cycles in which a loop keeps all of a core's multiply-add pipes busy. */
async function busy({ instructions, multiplyAdds }: DepthLoop, core: string, pipes: number): Promise<number> {
  const flags = ["-mtriple=aarch64", `-mcpu=${core}`, `-iterations=${TURNS}`];
  const { stdout } = await $({ input: instructions.join("\n") })`${PEERS["llvm-mca"].file} ${flags}`;
  return (TURNS * multiplyAdds) / pipes / Number(/Total Cycles:\s+(\d+)/.exec(stdout)?.[1]);
}

/** A kernel's unrolled loops, without those for its last few steps. */
function mainLoops(loops: DepthLoop[], kernel: string): DepthLoop[] {
  const full = loops.filter(({ routine }) => routine.startsWith(kernel));
  if (full.length === 0) throw new Error(`found no ${kernel} kernel in the assembly`);
  const most = Math.max(...full.map(({ multiplyAdds }) => multiplyAdds));
  return full.filter(({ multiplyAdds }) => multiplyAdds === most);
}

/** The figure of a kernel's worst loop on each core, by the core's name and then `suffix`. */
async function modelled(loops: DepthLoop[], kernel: string, suffix = ""): Promise<Record<string, number>> {
  const values: Record<string, number> = {};
  for (const [core, pipes] of Object.entries(CORES)) {
    const shares = await Promise.all(mainLoops(loops, kernel).map((loop) => busy(loop, core, pipes)));
    values[core + suffix] = Math.min(...shares);
  }
  return values;
}

function setsOf(options: Options): { dtype: DType; method: string }[] {
  return keptTypes(options, DTYPES).flatMap((dtype) => {
    const methods = dtype.startsWith("complex") ? ["standard", "1m", "3m"] : ["standard"];
    return methods
      .filter((name) => chosenOr(options.methods, methods).includes(name))
      .map((method) => ({ dtype, method }));
  });
}

const model: Measurement = {
  id: "neon",
  title: "NEON kernels under llvm-mca: a model, not a measurement",
  unit: "share of cycles with the FMA pipes busy, in a full kernel's worst loop",
  async *rows(options) {
    for (const { dtype, method } of setsOf(options)) {
      showProgress(`${dtype} ${method}`);
      const loops = depthLoops(await compile(`neon_${dtype}_${method}`), /^(full|kernel)_/);
      const values = { ...(await modelled(loops, "full")), [SPILLING]: loops.filter(({ spills }) => spills).length };
      yield { group: dtype, label: method, values, note: `${loops.length} depth loops` };
    }
  },
  summarise(rows) {
    const column = (name: string): number[] => rows.map(({ values }) => values[name]);
    const least = Object.keys(CORES).map((core) => `${Math.round(100 * Math.min(...column(core)))}% on ${core}`);
    const spilling = column(SPILLING).reduce((sum, count) => sum + count);
    return `full kernels keep the FMA pipes busy at least ${least.join(" and ")}; ${spilling} depth loops spill`;
  },
  targets: [
    ...Object.keys(CORES).map((core) => each(`FMA pipes busy on a model of ${core}`, core, 0.9)),
    atMost("NEON depth loops that touch the stack", SPILLING, 0),
  ],
};

const wasm: Measurement = {
  id: "wasm-arm",
  title: "wasm kernels as V8 compiles them for Arm, under llvm-mca: a model, not a measurement",
  unit: "share of cycles with the FMA pipes busy, in the doubled kernel and in that of one tile",
  async *rows(options) {
    const sets = setsOf(options).filter(({ method }) => method !== "3m");
    const texts = sets.map(({ dtype, method }) =>
      readFileSync(join(ROOT, "packages/generator/dist/wat", `wasm_relaxed_${dtype}_${method}.wat`), "utf8"),
    );
    const kernels = /^(full|doubled)_/;
    for (const [index, assembly] of (await compiledByV8(texts, kernels)).entries()) {
      const loops = depthLoops(assembly, kernels);
      const values = {
        ...(await modelled(loops, "doubled")),
        ...(await modelled(loops, "full", ", one tile")),
        [SPILLING]: loops.filter(({ spills }) => spills).length,
      };
      yield { group: sets[index].dtype, label: sets[index].method, values, note: `${loops.length} depth loops` };
    }
  },
  summarise(rows) {
    const least = (name: string): string => `${Math.round(100 * Math.min(...rows.map(({ values }) => values[name])))}%`;
    const cores = Object.keys(CORES).map(
      (core) => `${least(core)} on ${core} (${least(`${core}, one tile`)} with one tile)`,
    );
    const spilling = rows.reduce((sum, { values }) => sum + values[SPILLING], 0);
    return `the FMA pipes are busy at least ${cores.join(" and ")}; ${spilling} depth loops spill`;
  },
  targets: [atMost("wasm depth loops that touch the stack on Arm", SPILLING, 0)],
};

export const suite: Suite = { needs: ["zig", "llvm-mca"], measurements: [model, wasm], onRequest: true };
