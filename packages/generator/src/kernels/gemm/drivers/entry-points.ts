import { type DriverName, driverNames, jobParameters } from "../../../abi/job.ts";
import { declareVariable, defineFunction, emitCall, emitIfChain } from "../../../ir/builder.ts";
import type { IrFunction } from "../../../ir/nodes.ts";
import { all, type Bool, int } from "../../../ir/values.ts";
import type { KernelSet } from "../../../specs/kernel-set.ts";
import { withTileConfig } from "../amx/microkernel.ts";
import { defineModularEntryPoints } from "../amx/modular.ts";
import { createTilePacker } from "../amx/pack.ts";
import { getTraits, type Traits } from "../description.ts";
import { createEpilogue } from "../epilogue/epilogue.ts";
import { type Job, readJob, withStoredPointer } from "../job.ts";
import { defineBlockTransposer } from "../microkernels/transposing.ts";
import { createMicropanelPacker } from "../packing/summands.ts";
import { acceptsJob, drivers } from "./index.ts";
import { defineMicrokernels } from "./microkernel-table.ts";

/** The drivers of small products are tested first, because each test is a measurable part of their time. */
const PRIORITY: DriverName[] = ["strip", "direct"];
const dispatchOrder: DriverName[] = [
  ...new Set([...PRIORITY, ...driverNames.filter((name) => name !== "blocked"), "blocked" as const]),
];

/**
 * Emits `body` for the driver that runs `job`: the requested one if it accepts the job, otherwise `blocked`. A `pack`
 * job has no fallback. A driver that accepts nothing in `set` generates no code.
 */
function dispatchDriver(set: KernelSet, job: Job, body: (name: DriverName) => void): void {
  const isRequested = (name: DriverName): Bool =>
    name === "blocked"
      ? job.driver.notEquals(driverNames.indexOf("pack"))
      : job.driver.equals(driverNames.indexOf(name));
  // An integer set also requantizes and narrows its sums, whichever microkernel it uses.
  const getDriverTraits = (name: DriverName): Traits =>
    getTraits(set.products && (name === "scale" || name === "copy") ? { ...set, standard: true } : set);
  const isSelected = (name: DriverName): Bool => all(isRequested(name), acceptsJob(name, getDriverTraits(name), job));
  emitIfChain(...dispatchOrder.map((name): [Bool, () => void] => [isSelected(name), () => body(name)]));
}

/**
 * Defines the two entry points of a kernel set: `run` executes a job, and `workspace` returns the scalars of workspace
 * that it needs.
 */
export function defineEntryPoints(set: KernelSet): IrFunction[] {
  if (set.residues) return defineModularEntryPoints(set, set.residues);
  const usesAmx = set.intrinsics.tileDot !== undefined;
  const createPacker = usesAmx ? createTilePacker : createMicropanelPacker;
  const packers = { a: createPacker(set, "a"), b: createPacker(set, "b") };
  const context = {
    set,
    kernel: defineMicrokernels(set),
    packers,
    epilogue: createEpilogue(set),
    transposer: defineBlockTransposer(set),
  };
  const defineDriver = (name: DriverName) =>
    defineFunction(name, drivers[name].summary, jobParameters, (args) =>
      drivers[name].run(context, readJob(set, args)),
    );

  return [
    defineFunction("run", "Runs one job. Returns the flag of the driver that ran, or 0.", jobParameters, (args) => {
      const driverFlag = declareVariable("driverFlag", int(0));
      const job = readJob(set, args);
      dispatchDriver(set, job, (name) => {
        const driver = defineDriver(name);
        if (usesAmx && name === "blocked") withTileConfig(() => emitCall(driver, args));
        else if (drivers[name].streamsNarrow && set.streamsNarrow)
          withStoredPointer(set, job.a, args.a, (a) => emitCall(driver, { ...args, a }));
        else emitCall(driver, args);
        driverFlag.set(int(1 << driverNames.indexOf(name)));
      });
      return driverFlag;
    }),
    defineFunction("workspace", "Returns a job's workspace size in scalars.", jobParameters, (args) => {
      const job = readJob(set, args);
      const scalarCount = declareVariable("scalarCount", int(0));
      dispatchDriver(set, job, (name) => scalarCount.set(drivers[name].getWorkspaceSize(set, job)));
      return scalarCount;
    }),
  ];
}
