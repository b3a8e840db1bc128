/** What a large product needs besides its operands. */

import { createCheck } from "../check.ts";
import type { Method } from "../library.ts";
import { fastestWasm, gemmsmith, matricesOf } from "../library.ts";
import { chosenOr, type Measurement, type Suite } from "../measurement.ts";
import { MIB, type Probe, peakMemory } from "../memory.ts";
import { createProblem } from "../problem.ts";
import { showProgress } from "../report/console.ts";
import { atMost } from "../targets.ts";

export const probe: Probe = ({ dtype, label, backend, method }) => {
  const problem = createProblem(dtype, label);
  return {
    run: () =>
      gemmsmith.createEngine({ backend, threads: 1 }).gemm(...matricesOf(problem), { method: method as Method }),
    check: () => createCheck(problem)(`${backend} ${method}`, problem.c.data),
  };
};

const workingMemory: Measurement = {
  id: "memory",
  title: "Peak resident memory beyond the operands, one thread",
  unit: "MiB",
  chart: "values",
  async *rows(options) {
    const methods = chosenOr(options.methods, ["standard", "fastest"]);
    for (const dtype of chosenOr(options.dtypes, ["complex128"] as const)) {
      for (const shape of chosenOr(options.shapes, ["4096"])) {
        for (const name of chosenOr(options.backends, [gemmsmith.backends()[0].name, "wasm"])) {
          const backend = name === "wasm" ? fastestWasm() : name;
          showProgress(`${dtype} ${shape} on ${backend}`);
          // Nothing is timed, so the probes run side by side.
          const probes = methods.map(async (method) => [
            method,
            (await peakMemory(import.meta.url, { dtype, label: shape, backend, method })) / MIB,
          ]);
          yield { group: dtype, label: `${shape} ${backend}`, values: Object.fromEntries(await Promise.all(probes)) };
        }
      }
    }
  },
  targets: [
    atMost("Working memory in MiB, standard", "standard", 64),
    atMost("Working memory in MiB, fastest", "fastest", 128),
  ],
};

export const suite: Suite = { needs: [], measurements: [workingMemory] };
