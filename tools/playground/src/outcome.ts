/** What a race's times say. */
import { compare, median } from "@gemmsmith/bench/race";
import { type Choice, formatTile, isSameTile } from "./kernel.ts";

export interface Runner {
  /** "usual" is the shipped kernel that a plain `matmul` gets. */
  role: "loop" | "usual" | "shipped" | "custom";
  /** The loop has none. */
  kernel?: Choice;
}

export interface Result {
  role: Runner["role"];
  name: string;
  detail: string;
  gflops: number;
  /** The middle half of the rounds lie between these. */
  low: number;
  high: number;
}

export interface Outcome {
  results: Result[];
  findings: string[];
}

/** Two builds of one kernel differ by about this much, however long they race. */
const LEAST_LEAD = 0.05;

function describe({ role, kernel }: Runner): Pick<Result, "name" | "detail"> {
  if (!kernel) return { name: "plain loop", detail: "three nested loops in JavaScript" };
  const { method, unroll } = kernel.row;
  const notes = [role === "usual" && "what matmul uses", method === "3m" && "less accurate"].filter(Boolean);
  return {
    name: `${role === "custom" ? "your tile: " : ""}${kernel.backend}${method === "3m" ? ", 3m" : ""}`,
    detail: [`${formatTile(kernel.row)}, unroll ${unroll}`, ...notes].join("; "),
  };
}

export const threeDigits = (value: number): string => (value < 100 ? value.toPrecision(3) : value.toFixed(0));

const times = (ratio: number): string =>
  ratio < 1 ? `${threeDigits(1 / ratio)} times slower` : `${threeDigits(ratio)} times faster`;

const speedsOf = (seconds: number[], flops: number): number[] =>
  seconds.map((time) => flops / time / 1e9).sort((x, y) => x - y);

/**
 * `seconds` holds each runner's time for `flops` operations, round by round. Every ratio that it states is that of two
 * bars. The ratios within rounds, which on a busy machine can be far from that, only decide what is a tie.
 */
export function judge(runners: Runner[], seconds: number[][], flops: number): Outcome {
  const withRole = (requested: Runner["role"]): number => runners.findIndex(({ role }) => role === requested);
  const speeds = seconds.map((times) => speedsOf(times, flops));
  const lead = (subject: number, rival: number): number => median(speeds[subject]) / median(speeds[rival]);
  const findings: string[] = [];

  const custom = withRole("custom");
  const own = runners[custom]?.kernel;
  if (own) {
    const rival = runners.findIndex(
      ({ role, kernel }) =>
        role !== "custom" && kernel?.backend === own.backend && kernel.row.method === own.row.method,
    );
    const [ratio, paired] = [lead(custom, rival), compare(seconds[custom], seconds[rival])];
    const gap = `${Math.round(100 * (Math.max(ratio, 1 / ratio) - 1))}%`;
    const surest = Math.min(Math.abs(Math.log(ratio)), Math.sign(ratio - 1) * Math.log(paired.ratio));
    if (isSameTile((runners[rival].kernel as Choice).row, own.row)) {
      // Both lots of rounds timed the same code, so neither may rank above the other.
      speeds[custom] = speeds[rival] = speedsOf([...seconds[custom], ...seconds[rival]], flops);
      findings.push(
        `A tie: your tile is the shipped one, so the two share their rounds. Timed apart, they differ by ${gap}.`,
      );
    } else if (surest < Math.max(LEAST_LEAD, 3 * paired.noise)) {
      findings.push(`A tie: the ${gap} between your tile and the shipped one is within the noise.`);
    } else {
      findings.push(`Your tile is ${times(ratio)} than the shipped one.`);
    }
  }

  const results = runners.map((runner, index): Result => {
    const sorted = speeds[index];
    const quarter = sorted.length >> 2;
    const [low, high] = [sorted[quarter], sorted[sorted.length - 1 - quarter]];
    return { role: runner.role, ...describe(runner), gflops: median(sorted), low, high };
  });
  const headline = `A plain matmul is ${times(lead(withRole("usual"), withRole("loop")))} than the plain loop.`;
  return { results, findings: [headline, ...findings] };
}
