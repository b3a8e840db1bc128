/** Makes two equal cores uneven, as a laptop's are. It needs Linux's taskset. */
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import type { Measurement } from "../measurement.ts";

/** Ends with its parent, however that ends. */
const SPIN = "const parent = process.ppid; console.log(); while (process.ppid === parent);";

const taskset = (...list: string[]): string => `${execFileSync("taskset", ["-acp", ...list, `${process.pid}`])}`;

/** Holds this process to two cores, and has another spin on the second, which the scheduler then shares out evenly. */
export function onUnevenCores(measurement: Measurement): Measurement {
  return {
    ...measurement,
    async *rows(options) {
      const allowed = taskset().match(/: (\S+)/)?.[1] ?? "";
      const [first, second] = allowed.split(",").flatMap((range) => {
        const [low, high] = range.split("-").map(Number);
        return high ? [low, low + 1] : [low];
      });
      if (second === undefined) return;
      taskset(`${first},${second}`);
      const spinner = spawn("taskset", ["-c", `${second}`, process.execPath, "--eval", SPIN]);
      try {
        await once(spinner.stdout, "data");
        yield* measurement.rows(options);
      } finally {
        spinner.kill();
        taskset(allowed);
      }
    },
  };
}
