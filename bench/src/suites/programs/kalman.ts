/** A Kalman filter, whose step is eight products and a solve, in gemmsmith and in loops. */
import { loadBuild, type Matrix } from "../../library.ts";
import type { Options, Runner } from "../../measurement.ts";
import { sidesOf } from "../../ours.ts";
import { ownModule } from "../../peers/own-module.ts";
import { type Reals, randomStream } from "../../problem.ts";

const { main, linalg } = await loadBuild();

/** The state becomes f x + u, with noise of covariance q. It is observed as h x, with noise of covariance r. */
export interface Model extends Record<"f" | "h" | "q" | "r" | "u", Float64Array> {
  /** States. */
  n: number;
  /** Observed values. */
  m: number;
  observations: Float64Array[];
}

/** In one run. */
const STEPS = 32;

export function createModel(n: number, stepCount = STEPS): Model {
  const [m, random] = [n >> 1, randomStream(n)];
  const vector = (length: number): Float64Array => Float64Array.from({ length }, random);
  const square = (order: number, diagonal: number, spread: number): Float64Array =>
    vector(order * order).map((value, at) => spread * value + (at % (order + 1) ? 0 : diagonal));
  // f contracts, so the filter stays bounded however long it runs.
  const f = square(n, 0.5, 0.4 / Math.sqrt(n));
  const observations = Array.from({ length: stepCount }, () => vector(m));
  return { n, m, f, h: vector(m * n), q: square(n, 0.1, 0), r: square(m, 0.5, 0), u: vector(n), observations };
}

/** Where a step's results go: into matrices that are made beforehand, or into new ones. */
export type Results = "out" | "pooled";

/** Returns a function that filters all the observations, and gives the state and its covariance. */
function createFilter(model: Model, backend: string, results: Results): () => Reals[] {
  const { n, m } = model;
  const { view, transpose, pooled } = main;
  const engine = main.createEngine({ backend, threads: 1 });
  const { matmul } = engine;
  const zeros = (...shape: number[]): Matrix<"float64"> => main.zeros(shape, "float64");
  const [f, h, q, r] = [view(model.f, [n, n]), view(model.h, [m, n]), view(model.q, [n, n]), view(model.r, [m, m])];
  const [fT, hT, u] = [transpose(f), transpose(h), view(model.u, [n])];
  const observations = model.observations.map((z) => view(z, [m]));
  let [x, p] = [zeros(n), zeros(n, n)];
  const predictions = { xPrior: zeros(n), fp: zeros(n, n), pPrior: zeros(n, n) };
  const corrections = { innovation: zeros(m), hp: zeros(m, n), s: zeros(m, m), gainT: zeros(m, n) };
  const out: Partial<Record<string, Matrix<"float64">>> =
    results === "out" ? { x, p, ...predictions, ...corrections } : {};
  const filter = (): Reals[] => {
    for (const z of observations) {
      const xPrior = matmul(f, x, { bias: u, out: out.xPrior });
      const pPrior = matmul(matmul(f, p, { out: out.fp }), fT, { bias: q, out: out.pPrior });
      const innovation = matmul(h, xPrior, { alpha: -1, bias: z, out: out.innovation });
      const hp = matmul(h, pPrior, { out: out.hp });
      const s = matmul(hp, hT, { bias: r, out: out.s });
      const gain = transpose(linalg.solve(s, hp, { assume: "positive-definite", engine, out: out.gainT }));
      x = matmul(gain, innovation, { bias: xPrior, out: out.x });
      p = matmul(gain, hp, { alpha: -1, bias: pPrior, out: out.p });
    }
    // Read from `out` itself, so that ignoring it fails the check.
    return [(out.x ?? x).data, (out.p ?? p).data];
  };
  return results === "pooled" ? () => pooled(filter) : filter;
}

/** The loops, and gemmsmith on each side, for a filter of n states. Times are for one step. */
export async function kalman(n: number, results: Results, options: Options): Promise<Runner[]> {
  const model = createModel(n);
  const loops = await ownModule<typeof import("./kalman-loops.ts")>(new URL("kalman-loops.ts", import.meta.url));
  const expected = loops.createFilter(model)();
  const runner = (name: string, run: () => Reals[]): Runner => ({
    name,
    run,
    scale: 1 / STEPS,
    check(found: Reals[]) {
      const agree = expected.every((array, which) => array.every((x, at) => Math.abs(x - found[which][at]) < 1e-11));
      if (!agree) throw new Error(`${name} and the loops disagree on a Kalman filter of ${n} states`);
    },
  });
  const ours = sidesOf(options).map(({ side, backend }) => runner(side, createFilter(model, backend, results)));
  return [...ours, runner("loops", loops.createFilter(model))];
}
