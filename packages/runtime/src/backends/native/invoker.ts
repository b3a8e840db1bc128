/** Calls declared kernels in the addon. */
import { type Floats, type KernelInvoker, RECORD } from "@gemmsmith/generator/abi/record";
import type { Addon } from "../../host/addon.ts";
import type { Workspace } from "../workspace.ts";
import { NUMBERS } from "./encode.ts";
import { checkStatus } from "./status.ts";

/** The addon validates each record, and runs it as a one-step program. */
export class NativeInvoker implements KernelInvoker {
  readonly record: Float64Array;
  readonly workspace: Workspace;
  private readonly addon: Addon;
  private readonly numbers: Float64Array;
  private readonly unit: number;

  constructor(addon: Addon, workspace: Workspace, unit: number) {
    this.record = addon.numbers.subarray(NUMBERS.record);
    this.workspace = workspace;
    this.addon = addon;
    this.numbers = addon.numbers;
    this.unit = unit;
  }

  begin(kernel: number, threads: number): Float64Array {
    const { record } = this;
    record[RECORD.unit] = this.unit;
    record[RECORD.kernel] = kernel;
    record[RECORD.threads] = threads;
    return record;
  }

  run(a?: Floats, b?: Floats, c?: Floats, aImag?: Floats, bImag?: Floats, cImag?: Floats): number {
    this.numbers[NUMBERS.slot] = -1;
    const status = this.addon.run(this.workspace.f64, a, b, c, undefined, undefined, aImag, bImag, cImag);
    if (status !== undefined) checkStatus(status);
    return this.numbers[NUMBERS.flags];
  }
}

export function runSections(addon: Addon, workspace: Workspace, sections: (() => void)[], threads: number): void {
  try {
    for (const section of sections) {
      checkStatus(addon.openSection());
      section();
    }
    checkStatus(addon.runSections(workspace.f64, threads));
  } finally {
    addon.runSections();
  }
}
