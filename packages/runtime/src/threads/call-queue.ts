/** Encodes the kernel calls of one dispatch in the format of `protocol.ts`, and runs encoded calls. */
import type { EntryPoint } from "../backends/linear-memory/memory.ts";
import { CALL } from "./protocol.ts";

export class CallQueue {
  /** The calls. Growth replaces the array. */
  data = new Float64Array(4096);
  length = 0;
  /** The index in `data` of each task's first call. */
  readonly taskStarts: number[] = [];
  /** The scratch space that each thread needs. */
  scratchBytes = 0;

  clear(): void {
    this.length = this.taskStarts.length = this.scratchBytes = 0;
  }

  startTask(): void {
    this.taskStarts.push(this.length);
  }

  /**
   * Appends a call to the current task, and returns the index in `data` of its copy of `record`. The kernel's scratch
   * space spans bytes `scratchStart` to `scratchEnd` of the thread's.
   */
  addCall(
    entry: number,
    record: Float64Array,
    pointers: number[],
    relativeMask: number,
    scratchStart: number,
    scratchEnd: number,
  ): number {
    const call = this.length;
    this.length += CALL.record + record.length;
    if (this.length > this.data.length) {
      const larger = new Float64Array(2 * this.length);
      larger.set(this.data);
      this.data = larger;
    }
    const { data } = this;
    data[call + CALL.length] = this.length - call;
    data[call + CALL.entry] = entry;
    data[call + CALL.relativeMask] = relativeMask;
    for (let index = 0; index < 4; index++) data[call + CALL.pointers + index] = pointers[index];
    data[call + CALL.pointers + 4] = scratchStart;
    data.set(record, call + CALL.record);
    this.scratchBytes = Math.max(this.scratchBytes, scratchEnd);
    return call + CALL.record;
  }
}

/** Runs the calls from index `start` to `end` of the memory `f64`, and returns the union of their flags. */
export function runTask(entries: EntryPoint[], f64: Float64Array, start: number, end: number, scratch: number): number {
  let flags = 0;
  for (let call = start; call < end; call += f64[call + CALL.length]) {
    const mask = f64[call + CALL.relativeMask];
    const first = call + CALL.pointers;
    flags |= entries[f64[call + CALL.entry]](
      8 * (call + CALL.record),
      f64[first] + (mask & 1 ? scratch : 0),
      f64[first + 1] + (mask & 2 ? scratch : 0),
      f64[first + 2] + (mask & 4 ? scratch : 0),
      f64[first + 3] + (mask & 8 ? scratch : 0),
      f64[first + 4] + scratch,
    );
  }
  return flags;
}
