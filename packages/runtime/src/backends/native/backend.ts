import { type BackendName, kernelSets } from "@gemmsmith/generator/generated/manifest";
import { readEnvironmentVariable } from "#host";
import type { Addon } from "../../host/addon.ts";
import { wideTypes } from "../../matrix/arrays.ts";
import { createAmxPlanner } from "../../plan/amx/planner.ts";
import { tuneForCaches } from "../../plan/thresholds.ts";
import type { Backend } from "../backend.ts";
import { createGrowableMemory, Workspace } from "../workspace.ts";
import { NativeInvoker, runSections } from "./invoker.ts";
import { allocateInArray } from "./micropanels.ts";
import { NativeProgram } from "./program.ts";
import { getSlotTable } from "./slots.ts";

export const AMX = "avx512+amx";

export interface NativeBackend extends Backend {
  addon: Addon;
}

/** The AMX kernels have not been timed on a CPU that has it, so they are not a default. */
export function createNativeBackend(
  addon: Addon,
  name: BackendName,
  usesAmx = readEnvironmentVariable("GEMMSMITH_AMX") === "1",
): NativeBackend {
  if (addon.backends[name] === undefined) throw new Error("it is for another architecture");
  if (!addon.backends[name]) throw new Error("this CPU or operating system lacks its instructions");
  const slots = getSlotTable(addon);
  const runnable = kernelSets[name].filter(({ extension }) => !extension || addon.backends[extension]);
  const all = tuneForCaches(runnable, addon.caches);
  const [sets, amxSets] = [false, true].map((isAmx) => all.filter(({ extension }) => (extension === AMX) === isAmx));
  const workspace = new Workspace(() => createGrowableMemory(addon.toCacheLine), Number.POSITIVE_INFINITY);
  const firstOfBackend = Object.keys(kernelSets).indexOf(name) * wideTypes.length;
  return {
    name,
    sets,
    planner: usesAmx && amxSets.length > 0 ? createAmxPlanner(amxSets, addon.permitAmx) : undefined,
    accessesCallerArrays: true,
    maxThreads: Number.POSITIVE_INFINITY,
    allocateMicropanels: allocateInArray,
    addon,
    workspace,
    compile: (schedule) => new NativeProgram(addon, slots, schedule),
    runSections: (sections, threads) => runSections(addon, workspace, sections, threads),
    open: ({ bindings }, dtype) =>
      new NativeInvoker(addon, workspace, bindings.firstUnit + firstOfBackend + wideTypes.indexOf(dtype)),
  };
}
