/** A backend's working memory: a stack that both JavaScript and the kernels can access. Offsets are in bytes. */
import { createError } from "../matrix/errors.ts";

export const PAGE = 1 << 16;
export const CACHE_LINE = 64;

/**
 * Up to this much memory is retained for the next call, because faulting in new pages costs more than copying into
 * them.
 */
export const MAX_RETAINED_BYTES = 64 << 20;

export const roundUpToCacheLine = (bytes: number): number => Math.ceil(bytes / CACHE_LINE) * CACHE_LINE;

/** A wasm memory, or an object with the same interface. */
export interface Memory {
  readonly buffer: ArrayBuffer;
  /** The byte offset at which the memory starts in `buffer`. Default 0. */
  readonly start?: number;
  /** Only the first `preservedBytes` need to be preserved. */
  grow(pages: number, preservedBytes: number): void;
}

/**
 * Creates a memory that grows by copying. It starts `getPadding` bytes into each buffer, which must be less than a
 * cache line.
 */
export function createGrowableMemory(
  getPadding: (array: Float64Array) => number,
  maxBytes = Number.POSITIVE_INFINITY,
): Memory {
  const memory = {
    buffer: new ArrayBuffer(CACHE_LINE),
    start: 0,
    grow(pages: number, preservedBytes: number): void {
      const size = memory.buffer.byteLength;
      const larger = new Float64Array(
        Math.min(size + Math.max(pages, Math.floor(size / 2 / PAGE)) * PAGE, maxBytes) / 8,
      );
      const start = getPadding(larger);
      larger.set(
        new Float64Array(memory.buffer, memory.start, Math.min(preservedBytes, size - CACHE_LINE) / 8),
        start / 8,
      );
      Object.assign(memory, { buffer: larger.buffer, start });
    },
  };
  return memory;
}

export class Workspace {
  memory: Memory;
  /** Views of the whole memory. Growth replaces them, so they must not be retained. */
  f32!: Float32Array;
  f64!: Float64Array;
  i32!: Int32Array;
  /** The top of the stack. Kernels take their scratch space from here on. */
  top = 0;
  /** The number of calls with data on the stack. It exceeds 1 only while a user callback runs. */
  activeCalls = 0;
  private size = 0;
  private highWaterMark = 0;
  protected createMemory: () => Memory;
  private readonly maxBytes: number;

  constructor(createMemory: () => Memory, maxBytes: number) {
    this.createMemory = createMemory;
    this.maxBytes = maxBytes;
    this.memory = createMemory();
    this.updateViews();
  }

  protected updateViews(): void {
    const { buffer, start } = this.memory;
    this.size = buffer.byteLength - (start === undefined ? 0 : CACHE_LINE);
    this.f32 = new Float32Array(buffer, start, this.size / 4);
    this.f64 = new Float64Array(buffer, start, this.size / 8);
    this.i32 = new Int32Array(buffer, start, this.size / 4);
  }

  /** Grows the memory to at least `end` bytes. */
  ensureCapacity(end: number): void {
    if (end <= this.size) return;
    try {
      if (end > this.maxBytes) throw new RangeError(`the limit is ${this.maxBytes} bytes`);
      this.memory.grow(Math.ceil((end - this.size) / PAGE), this.top);
    } catch (cause) {
      throw createError("OUT_OF_MEMORY", `the kernels' memory could not grow to ${end} bytes`, { cause });
    }
    this.updateViews();
  }

  /** Ensures capacity for `bytes` more on the stack, plus the cache line that a kernel may overrun. */
  reserve(bytes: number): void {
    const end = this.top + bytes + CACHE_LINE;
    if (end <= this.highWaterMark) return;
    this.ensureCapacity(end);
    this.highWaterMark = end;
  }

  /** Allocates `bytes` uninitialised bytes, aligned to a cache line, and returns their offset. */
  push(bytes: number): number {
    const { top } = this;
    const length = roundUpToCacheLine(bytes);
    this.reserve(length);
    this.top = top + length;
    return top;
  }

  /** Ends a call that began with the stack at `top`. */
  endCall(top: number): void {
    this.top = top;
    if (--this.activeCalls === 0 && this.highWaterMark - top > MAX_RETAINED_BYTES) this.reset();
  }

  /** Discards the memory and its contents, because a memory cannot shrink. */
  reset(): void {
    this.memory = this.createMemory();
    this.highWaterMark = 0;
    this.updateViews();
  }
}
