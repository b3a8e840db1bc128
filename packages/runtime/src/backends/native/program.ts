/** Runs one schedule in the addon, directly on the caller's arrays. */

import type { Addon, Status } from "../../host/addon.ts";
import type { ScalarArray } from "../../matrix/arrays.ts";
import { checkMutable } from "../../matrix/immutable.ts";
import type { Schedule } from "../../plan/types.ts";
import type { DirectProgram, ProductCall, Scalars } from "../backend.ts";
import { encodeProgram, NUMBERS, writeNumbers, writeOffsetsAndScalars } from "./encode.ts";
import { type SlotOwner, type SlotTable, UNLOADED } from "./slots.ts";
import { checkStatus, NOT_FINITE } from "./status.ts";

export class NativeProgram implements DirectProgram, SlotOwner {
  readonly encoded: Float64Array;
  private readonly addon: Addon;
  private readonly numbers: Float64Array;
  private readonly slots: SlotTable;
  private readonly units: number[];
  private readonly planFallback: Schedule["fallback"];
  private fallback: NativeProgram | undefined;
  slot = UNLOADED;

  constructor(addon: Addon, slots: SlotTable, { phases, temporaries, units, fallback }: Schedule) {
    this.addon = addon;
    this.numbers = addon.numbers;
    this.slots = slots;
    this.encoded = encodeProgram(phases.flat(), temporaries);
    this.units = units;
    this.planFallback = fallback;
  }

  run(call: ProductCall, overlapChecked: boolean): boolean {
    checkMutable(call.c.data, call.c.imag);
    if (this.slot === UNLOADED) this.slots.load(this);
    writeNumbers(this.numbers, call, this.units, overlapChecked);
    this.numbers[NUMBERS.slot] = this.slot;
    const { a, b, c, bias, scale } = call;
    const status =
      scale || a.imag || b.imag || c.imag || bias?.imag
        ? this.addon.run(a.data, b.data, c.data, bias?.data, scale?.data, a.imag, b.imag, c.imag, bias?.imag)
        : this.addon.run(a.data, b.data, c.data, bias?.data);
    return status === undefined || this.runFallback(status, call);
  }

  runDirect(
    a: ScalarArray,
    aOffset: number,
    b: ScalarArray,
    bOffset: number,
    c: ScalarArray,
    cOffset: number,
    bias: ScalarArray,
    biasOffset: number,
    scalars: Scalars,
  ): boolean {
    checkMutable(c);
    if (this.slot === UNLOADED) this.slots.load(this);
    writeOffsetsAndScalars(this.numbers, this.units, aOffset, bOffset, cOffset, biasOffset, scalars);
    this.numbers[NUMBERS.slot] = this.slot;
    return this.addon.run(a, b, c, bias) === undefined;
  }

  private runFallback(status: Status, call: ProductCall): boolean {
    if (status !== NOT_FINITE || !this.planFallback) return checkStatus(status);
    this.fallback ??= new NativeProgram(this.addon, this.slots, this.planFallback());
    return this.fallback.run(call, true);
  }
}
