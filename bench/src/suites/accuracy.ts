import type { Method } from "../library.ts";
import { type Engine, gemmsmith, matricesOf } from "../library.ts";
import { chosenOr, keptTypes, type Measurement, type Suite } from "../measurement.ts";
import { ExactSum } from "../probes/exact-sum.ts";
import { createProblem, DTYPES, isComplex, type Problem, partsOf, randomStream, unitRoundoff } from "../problem.ts";
import { showProgress } from "../report/console.ts";

/** Large enough for Strassen to engage. */
const SIZE = 2048;
const SAMPLES = 200;

/** Each input is uniform random data times a factor for each part, by row of A or column of B. */
const INPUTS: Record<string, (line: number, imaginary: boolean) => number> = {
  random: () => 1,
  "badly scaled": (line) => 2 ** Math.round(5 * Math.sin(line * line)),
  "nearly real": (_, imaginary) => (imaginary ? 2 ** -16 : 1),
};

function createInput(dtype: Problem["dtype"], input: string): Problem {
  const problem = createProblem(dtype, `${SIZE}`);
  const parts = partsOf(dtype);
  const factors = Array.from({ length: SIZE * parts }, (_, at) =>
    INPUTS[input](Math.floor(at / parts), at % parts > 0),
  );
  for (let at = 0; at < problem.a.data.length; at++) {
    problem.a.data[at] *= factors[Math.floor(at / factors.length) * parts + (at % parts)];
    problem.b.data[at] *= factors[at % factors.length];
  }
  return problem;
}

/** The true value of each part of some entries of C, by its index in C's data. */
function sampleReference({ dtype, a: { data: a }, b: { data: b } }: Problem): [number, ExactSum][] {
  const parts = partsOf(dtype);
  const random = randomStream(5);
  return Array.from({ length: SAMPLES }).flatMap(() => {
    const [row, column] = [random(), random()].map((value) => Math.floor(Math.abs(value) * SIZE));
    const [re, im] = [new ExactSum(), new ExactSum()];
    for (let depth = 0; depth < SIZE; depth++) {
      const [x, y] = [parts * (row * SIZE + depth), parts * (depth * SIZE + column)];
      re.add(a[x], b[y]);
      if (parts === 1) continue;
      re.add(-a[x + 1], b[y + 1]);
      im.add(a[x], b[y + 1]);
      im.add(a[x + 1], b[y]);
    }
    return [re, im].slice(0, parts).map((sum, part): [number, ExactSum] => [parts * (row * SIZE + column) + part, sum]);
  });
}

const EMULATION = new URL("../../../packages/kernels-native/test/harness/amx.ts", import.meta.url);

/** The modular method with the tests' tile instructions in plain C. Its int8 products are exact, so the bits are AMX's. */
async function emulatedEngine(): Promise<Engine | undefined> {
  const { amxEngine, amxSets, canEmulate, emulatedAddon } = await import(EMULATION.href);
  return canEmulate ? amxEngine(await emulatedAddon(amxSets)) : undefined;
}

const accuracy: Measurement = {
  id: "accuracy",
  title: `Largest error in a real or imaginary part, relative to its terms' magnitudes, at n = ${SIZE}`,
  unit: "unit roundoffs",
  chart: "values",
  async *rows(options) {
    const engine = gemmsmith.createEngine({ backend: options.backends[0] });
    const emulated = chosenOr(options.methods, ["modular"]).includes("modular") ? await emulatedEngine() : undefined;
    for (const dtype of keptTypes(options, DTYPES)) {
      const usual = isComplex(dtype) ? ["standard", "1m", "3m", "strassen", "fastest"] : ["standard", "strassen"];
      const methods = [...usual, "modular"];
      for (const label of Object.keys(INPUTS).filter((input) => isComplex(dtype) || input !== "nearly real")) {
        const problem = createInput(dtype, label);
        const reference = sampleReference(problem);
        const values: Record<string, number> = {};
        for (const method of methods.filter((name) => chosenOr(options.methods, methods).includes(name))) {
          const runsIt = (each?: Engine): boolean =>
            each?.plan(...matricesOf(problem), { method: method as Method }).method === method;
          // Without AMX, the standard method would be shown under another name.
          const able = method === "modular" ? [engine, emulated].find(runsIt) : engine;
          if (!able) continue;
          showProgress(`${dtype} ${label}: ${method}`);
          problem.c.data.fill(Number.NaN);
          able.gemm(...matricesOf(problem), { method: method as Method });
          const errors = reference.map(([at, sum]) => sum.errorOf(problem.c.data[at]) / sum.magnitude);
          values[method] = Math.max(...errors) / unitRoundoff(dtype);
        }
        yield { group: dtype, label, values };
      }
    }
  },
  targets: [
    { text: "Standard method's error, within its bound", column: "standard", test: "each at most", bound: SIZE },
  ],
};

export const suite: Suite = { needs: [], measurements: [accuracy] };
