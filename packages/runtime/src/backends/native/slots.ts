/** The addon holds a fixed number of decoded programs. Their slots are reused round-robin. */
import type { Addon } from "../../host/addon.ts";
import { checkStatus } from "./status.ts";

export const UNLOADED = -1;

export interface SlotOwner {
  readonly encoded: Float64Array;
  /** The slot that holds the program, or `UNLOADED`. */
  slot: number;
}

export class SlotTable {
  private readonly addon: Addon;
  private readonly owners: (SlotOwner | undefined)[] = [];
  private nextSlot = 0;

  constructor(addon: Addon) {
    this.addon = addon;
  }

  load(owner: SlotOwner): void {
    const [slot, evicted] = [this.nextSlot, this.owners[this.nextSlot]];
    if (evicted) evicted.slot = UNLOADED;
    this.nextSlot = (slot + 1) % this.addon.slots;
    this.owners[slot] = undefined;
    checkStatus(this.addon.prepare(slot, owner.encoded));
    this.owners[slot] = owner;
    owner.slot = slot;
  }
}

const slotTables = new WeakMap<Addon, SlotTable>();

export function getSlotTable(addon: Addon): SlotTable {
  const table = slotTables.get(addon) ?? new SlotTable(addon);
  slotTables.set(addon, table);
  return table;
}
