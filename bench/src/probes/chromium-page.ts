/** The part of the chromium suite that runs in the page. */
import { createCheck } from "../check.ts";
import type { Library } from "../library.ts";
import type { Row } from "../measurement.ts";
import { createProblem, type DType, isConjugated, type Operand, stridesOf } from "../problem.ts";
import { compare, median, type Racer, race } from "../race.ts";
import { longestGaps } from "../stall.ts";

export const STALL = "longest stall, ms";

export async function measure(library: Library, dtype: DType, label: string, rounds: number): Promise<Row> {
  const problem = createProblem(dtype, label);
  const { m, n, k, batch } = problem;
  const wrap = (operand: Operand, ...shape: number[]) => ({
    ...library.view(operand.data, [batch, ...shape], { dtype, strides: [operand.size, ...stridesOf(operand)] }),
    conj: isConjugated(operand.op),
  });
  const matrices = [wrap(problem.a, m, k), wrap(problem.b, k, n), wrap(problem.c, m, n)] as const;
  const check = createCheck(problem);
  const racers = [2, 1].map((threads) => {
    const engine = library.createEngine({ threads });
    return {
      run: () => engine.gemmAsync(...matrices),
      async audit(firstCall) {
        problem.c.data.fill(Number.NaN);
        await firstCall();
        check(`${threads} workers`, problem.c.data);
      },
    } satisfies Racer;
  });
  // Stalls are timed apart from the race: their timer would take its turns from the two workers' cores.
  const gaps = await longestGaps(rounds, racers[0].run);
  const [two, one] = await race(racers, { rounds });
  const { ratio, noise } = compare(two, one);
  const speed = (seconds: number[]): number => problem.flops / median(seconds) / 1e9;
  return {
    group: dtype,
    label,
    values: {
      two: speed(two),
      one: speed(one),
      [STALL]: Math.max(...gaps),
      "after the first call": Math.max(...gaps.slice(1)),
    },
    ratios: { "vs one": ratio },
    noise: { "vs one": noise },
    note: library.backends()[0].name,
  };
}
