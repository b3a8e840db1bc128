/** The Node-API module. It validates every step and every array's length. */
import type { ScalarArray } from "../matrix/arrays.ts";

/** `enum status` in the addon's program.h. Success is undefined. */
export type Status = 1 | 2 | 3 | 4 | 5 | undefined;

/** The arrays of the caller's five buffers, followed by those of their imaginary parts. */
export type Arrays = (ScalarArray | undefined)[];

export interface Addon {
  fingerprint: string;
  /** Each backend and extension that was compiled in, and whether this CPU can run it. */
  backends: Partial<Record<string, boolean>>;
  /** The size of each cache level in bytes, or 0 if the CPU does not report it. */
  caches: Record<"first" | "second" | "last", number>;
  /** The number of programs that the addon can hold. */
  slots: number;
  /**
   * `struct numbers` in program.h: the non-array arguments of `run` and `runCopies`. Passing them as arguments would
   * cost three times as much.
   */
  numbers: Float64Array;
  prepare(slot: number, program: Float64Array): Status;
  run(...arrays: Arrays): Status;
  /**
   * Starts a new section, a list of calls that one thread will run. Until `runSections`, `run` ignores its arrays and
   * appends to it.
   */
  openSection(): Status;
  /** Runs the sections with `memory` as every array, and clears them. Without arguments it only clears them. */
  runSections(memory?: ScalarArray, threads?: number): Status;
  /** Requests AMX permission from the kernel, once per process. Jobs for AMX sets are rejected until it is granted. */
  permitAmx(): boolean;
  /** Returns the bytes from the start of `array` to the next cache line boundary. */
  toCacheLine(array: ScalarArray): number;

  /**
   * Creates storage for private copies of operands, inaccessible to JavaScript. It rejects every call while a run is in
   * progress.
   */
  createCopies(): object | undefined;
  /** Replaces the contents of `copies` with copies of `arrays`. With no arrays, it frees the memory. */
  fillCopies(copies: object, readsC?: boolean, ...arrays: Arrays): Status;
  runCopies(copies: object, program: Float64Array): Status | Promise<Status>;
  /** Copies C to `data` and `imag`, which must have its length. */
  readCopies(copies: object, data: ScalarArray, imag: ScalarArray | undefined): Status;
}
