/** One race between kernel sets, over several shapes, each result checked against the current spec's bits. */
import { type Comparison, compare, geometricMean, median, race } from "@gemmsmith/bench/race";
import type { DType, KernelSet } from "@gemmsmith/generator";
import { createEngineForContext } from "@gemmsmith/runtime/api/engine";
import { type Matrix, view } from "@gemmsmith/runtime/index";
import { describe } from "./candidates.ts";
import { load } from "./load.ts";

export type Shape = [m: number, n: number, k: number];

export interface Heat {
  /** The set whose bits every entrant must give. */
  reference: KernelSet;
  /** The first is the one that the rest are compared with. */
  entrants: KernelSet[];
  shapes: Shape[];
  rounds: number;
  progress(text: string): void;
}

export interface Standing extends Comparison {
  set: KernelSet;
  /** The geometric mean over the shapes. */
  gflops: number;
}

/** Column-major, since a draft has no mirrored kernels. The values use every bit, so that rounding shows. */
function operand({ dtype, precision, parts }: KernelSet, rows: number, cols: number): Matrix {
  const data = new (precision === 4 ? Float32Array : Float64Array)(rows * cols * parts);
  for (let i = 0; i < data.length; i++) data[i] = (((i + rows) * Math.SQRT2) % 1) - 0.5;
  return view(data, [rows, cols], { dtype: dtype as DType, order: "column-major" });
}

async function timeShape(heat: Heat, [m, n, k]: Shape): Promise<number[][]> {
  const { reference, entrants, rounds, progress } = heat;
  const [a, b, c] = [operand(reference, m, k), operand(reference, k, n), operand(reference, m, n)];
  // A row for one conjugation pair is chosen only for that pair.
  [a.conj, b.conj] = [...(reference.conj ?? "NN")].map((letter) => letter === "C");
  const runner = async (set: KernelSet): Promise<() => void> => {
    const overrides = set.inPlace ? {} : { swapped: false };
    const { run } = createEngineForContext({ backend: await load(set), threads: 1, overrides }).plan(a, b, c, {
      method: reference.method,
    });
    return () => run(a, b, c);
  };

  const [runReference, ...runs] = await Promise.all([reference, ...entrants].map(runner));
  runReference();
  const expected = Buffer.from(c.data.slice().buffer);
  const racers = runs.map((run, index) => ({
    run,
    async audit(firstCall: () => Promise<void>): Promise<void> {
      c.data.fill(Number.NaN);
      await firstCall();
      if (expected.equals(Buffer.from(c.data.buffer))) return;
      throw new Error(`${reference.name} as ${describe(entrants[index])} gives other bits at ${m} x ${n} x ${k}`);
    },
  }));
  return race(racers, { rounds, onRound: (round) => progress(`${m} x ${n} x ${k}, round ${round} of ${rounds}`) });
}

/** The entrants, fastest first. */
export async function runHeat(heat: Heat): Promise<Standing[]> {
  const { reference, entrants, shapes, progress } = heat;
  progress("building");
  const byShape: number[][][] = [];
  for (const shape of shapes) byShape.push(await timeShape(heat, shape));

  const seconds = entrants.map((_, entrant) =>
    byShape[0][entrant].map((_, round) => geometricMean(byShape.map((times) => times[entrant][round]))),
  );
  const flops = geometricMean(shapes.map(([m, n, k]) => 2 * reference.parts ** 2 * m * n * k));
  return entrants
    .map((set, index) => ({
      set,
      gflops: flops / median(seconds[index]) / 1e9,
      ...compare(seconds[index], seconds[0]),
    }))
    .sort((x, y) => y.ratio - x.ratio);
}
