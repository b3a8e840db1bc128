/** The kernels that can race in this browser: the shipped ones, and the visitor's once it is assembled. */

import { driverNames } from "@gemmsmith/generator/abi/job";
import { printWat } from "@gemmsmith/generator/emit/wat";
import { defineEntryPoints } from "@gemmsmith/generator/kernels/gemm/drivers/entry-points";
import { resolveRow } from "@gemmsmith/generator/specs/sets";
import type { assemble } from "@gemmsmith/kernels-wasm/assemble";
import type { Backend } from "@gemmsmith/runtime/backends/backend";
import { createStagedBackend, type LinearMemoryBackend } from "@gemmsmith/runtime/backends/linear-memory/backend";
import { createModuleRuntime } from "@gemmsmith/runtime/backends/wasm/backend";
import { backends, requireBackend } from "@gemmsmith/runtime/execute/registry";
import { type JobStep, listJobs } from "@gemmsmith/runtime/plan/steps";
import { type Choice, shippedRow, whyNotRaced } from "./kernel.ts";
import type { Runner } from "./outcome.ts";

export interface Entrant extends Required<Runner> {
  backend: Backend;
}

export function shippedEntrants(dtype: string): Entrant[] {
  const methods = dtype.startsWith("complex") ? ["standard", "3m"] : ["standard"];
  return backends().flatMap(({ name }, rank) =>
    (name === "js" ? ["standard"] : methods).map((method) => ({
      role: rank === 0 && method === "standard" ? "usual" : "shipped",
      kernel: { backend: name, row: shippedRow(name, dtype, method) },
      backend: requireBackend(name, "backend"),
    })),
  );
}

export const listBackendNames = (): string[] => backends().map(({ name }) => name);

export function whyNotEntered(choice: Choice): string | undefined {
  return whyNotRaced(choice, listBackendNames());
}

/** The shipped backend, with the visitor's set in place of one of its own. A plan for 3m needs the standard set too. */
export async function customEntrant(kernel: Choice, assembler: typeof assemble): Promise<Entrant> {
  const set = resolveRow(kernel.backend, kernel.row);
  const module = await WebAssembly.compile(assembler(set.name, printWat(set, defineEntryPoints(set))));
  const shipped = requireBackend(kernel.backend, "backend");
  const [own, usual] = [createModuleRuntime(module), (shipped as LinearMemoryBackend).linearMemory.runtime];
  const backend = createStagedBackend(set.backend, {
    ...usual,
    instantiate: (library, unit, memory) => (unit === set.name ? own : usual).instantiate(library, unit, memory),
  });
  // The shipped set carries the thresholds for this engine, which select the doubled kernel.
  const sets = shipped.sets.map((each) => (each.name === set.name ? { ...each, ...set, index: each.index } : each));
  return { role: "custom", kernel, backend: { ...backend, sets } };
}

/** Returns whether `multiply` runs the microkernel that the page shows, which reads packed operands. */
export function runsFullKernel(backend: Backend, multiply: (backend: Backend) => void): boolean {
  const jobs: JobStep[] = [];
  const compile: Backend["compile"] = (schedule) => {
    jobs.push(...listJobs(schedule.phases.flat()));
    return backend.compile(schedule);
  };
  multiply({ ...backend, compile });
  return jobs.some(
    ({ set, job }) => driverNames[job.driver] === "blocked" && (!set.inPlace || (job.packA && job.packB)),
  );
}
