/** gemmsmith as a contender. */
import type { Method } from "./library.ts";
import { fastestWasm, gemmsmith, loadBuild, matricesOf, optionsOf, storageOf } from "./library.ts";
import { type Contender, chosenOr, type Entrant, type Options } from "./measurement.ts";
import { createProblem, isComplex, isSingle, type Problem } from "./problem.ts";

export interface Setup {
  name?: string;
  /** "wasm" is the fastest wasm backend. */
  backend?: string;
  /** Without one, the command line's methods, or else the default. */
  method?: string;
  threads?: number | "default";
  call?: "gemm" | "gemmAsync" | "plan.run";
  /** Has B prepacked. */
  prepacked?: boolean;
  /** Takes the build that `--against` names. */
  otherBuild?: boolean;
}

const COMPLEX_ONLY = ["1m", "3m"];

/** One contender for each backend and method that the command line names, all in one team. */
export function ours({ name = "gemmsmith", threads = 1, call = "gemm", ...setup }: Setup = {}): Entrant {
  return async (problem, { backends, methods, against }) => {
    const library = setup.otherBuild ? (await loadBuild(against)).main : gemmsmith;
    const [a, unpacked, c] = matricesOf(problem, library);
    const [aData, bData, cData] = [problem.a, problem.b, problem.c].map(storageOf);
    const needed = optionsOf(problem, library);
    const contenders: Contender[] = [];
    for (const backend of chosenOr(backends, [setup.backend])) {
      const engine = library.createEngine({
        backend: backend === "wasm" ? fastestWasm() : backend,
        threads: threads === "default" ? undefined : threads,
      });
      for (const method of setup.method ? [setup.method] : chosenOr(methods, ["standard"])) {
        if (COMPLEX_ONLY.includes(method) && !isComplex(problem.dtype)) continue;
        // Methods that race each other all pay for an options object.
        const options = method === "standard" && !setup.method ? needed : { ...needed, method: method as Method };
        const packed = setup.prepacked ? engine.prepack(unpacked, "b") : undefined;
        const b = packed ?? unpacked;
        const plan = engine.plan(a, b, c, options);
        const calls = {
          gemm: () => engine.gemm(a, b, c, options),
          gemmAsync: () => engine.gemmAsync(a, b, c, options),
          "plan.run": () => plan.run(aData, bData, cData),
        };
        const variant = [backends.length > 1 && backend, methods.length > 1 && !setup.method && method];
        contenders.push({
          name: [name, ...variant].filter(Boolean).join("/"),
          team: name,
          run: calls[call],
          dispose: () => packed?.dispose(),
          note: [setup.backend && plan.backend, plan.route, method !== "standard" && plan.method]
            .filter(Boolean)
            .join(" "),
        });
      }
    }
    return contenders;
  };
}

/** gemmsmith by one method, under that method's name. */
export const byMethod = (method: string, setup?: Setup): Entrant => ours({ name: method, method, ...setup });

/** The fastest native backend and the fastest wasm one, or else the command line's, each as "native" or "wasm". */
export function sidesOf({ backends }: Options): { side: string; backend: string }[] {
  return chosenOr(backends, [gemmsmith.backends()[0].name, "wasm"]).map((name) => ({
    side: /^wasm|^js$/.test(name) ? "wasm" : "native",
    backend: name === "wasm" ? fastestWasm() : name,
  }));
}

/** gemmsmith on each side, named after it and then `suffix`. */
export function onEachSide(suffix = "", setup?: Setup): Entrant {
  return async (problem, options) => {
    const enter = ({ side, backend }: { side: string; backend: string }) =>
      ours({ ...setup, name: side + suffix, backend })(problem, { ...options, backends: [] });
    return (await Promise.all(sidesOf(options).map(enter))).flat();
  };
}

/** gemmsmith on wasm, with its operands in an arena. */
export const inArena: Entrant = async ({ dtype, label, a, b, c }, options) => {
  const backend = sidesOf(options).find(({ side }) => side === "wasm")?.backend;
  if (!backend || !gemmsmith.createArena) return [];
  // The extra MiB is for the bias and for alignment.
  const arena = gemmsmith.createArena(a.data.byteLength + b.data.byteLength + c.data.byteLength + 2 ** 20);
  const real = isSingle(dtype) ? "float32" : "float64";
  const problem: Problem = createProblem(dtype, label, (length) => arena.zeros([length], real).data);
  const contenders = await ours({ name: "arena", backend })(problem, { ...options, backends: [] });
  return contenders.map((contender) => ({ ...contender, problem }));
};
