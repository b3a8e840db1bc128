/**
 * The planner's thresholds. None affects a result; the few that do, such as the sizes for Strassen's method, depend
 * only on the shape and are in `methods.ts`. Each is the crossover point measured on a Zen 5 core, whose caches are the
 * `TYPICAL` ones. Thresholds derived from a cache size scale with it on other CPUs, and those that depend on
 * `hasSlowLastLevel` were also measured on Sapphire Rapids. `tuneForCaches` overrides two for AVX2.
 */
import type { KernelSet } from "@gemmsmith/generator/generated/manifest";

/** Cache sizes in bytes, or 0 if unknown. */
export interface Caches {
  /** A core's L1 data cache, and its share of L2. */
  first: number;
  second: number;
  /** The last-level cache that a core can access. */
  last: number;
}

const [KiB, MiB] = [1 << 10, 1 << 20];
const TYPICAL: Caches = { first: 48 * KiB, second: MiB, last: 32 * MiB };

/**
 * A virtual machine may report any size. Outside these ranges, larger blocks are no faster and smaller ones are slower.
 */
function clampCacheSizes({ first, second, last }: Caches): Caches {
  const clamp = (bytes: number, min: number, max: number): number => Math.min(Math.max(bytes, min), max);
  return {
    first: clamp(first || TYPICAL.first, 32 * KiB, 128 * KiB),
    second: clamp(second || TYPICAL.second, 256 * KiB, 2 * MiB),
    last: clamp(last || TYPICAL.last, 4 * MiB, 32 * MiB),
  };
}

/** An L2 this large indicates a slow last-level cache, as on Intel servers since Ice Lake. */
const hasSlowLastLevel = (second: number): boolean => second > MiB;

/** Sizes are in bytes. */
const createThresholds = ({ first, second, last }: Caches) => ({
  // Cache blocks

  /** Packed A stays in L2 while micropanels of B and tiles of C stream through. */
  blockA: second / 2,
  /** Packed B stays in the last-level cache. A larger block would exceed the documented working memory. */
  blockB: Math.min(last / 2, 8 * MiB),
  /** The streamed driver's buffered sums share L2 with the stream. */
  bufferedSums: second / 8,
  /** The direct driver traverses a group of matrices once per tile, so the group must stay in L1. */
  batchGroup: first / 6,

  /** Whether to use the doubled kernel, which needs 32 vector registers. */
  doubled: false,

  // Routes

  /** An operand panel up to this size is reread from L2 as fast as a packed copy. */
  maxUnpacked: (5 * second) / 16,
  /**
   * The tiles of compact sets are too narrow to hide strided reads or deinterleaving of A. Complex types use half of
   * this.
   */
  maxUnpackedCompact: first,
  /** Up to this many columns, packing A costs more than it saves. */
  lowReuse: 32,
  /** Up to this many row tiles, packing B costs more than it saves. */
  fewRowTiles: 12,
  /** Whether a deep product reads B in place whenever it does so with A, however many row tiles there are. */
  inPlaceTogether: false,
  /** From this many columns, a smaller A is also packed if its loads straddle cache lines */
  highReuse: 64,
  /** and it is larger than this. On Zen 5 that is never faster. */
  straddlingA: hasSlowLastLevel(second) ? second / 16 : second,
  /** For a matrix of this size times a vector, accumulating the sums into C separately is amortised. */
  longColumn: first / 2,
  /** Up to this size, the kernels for one column are faster than the streaming ones, which prefetch. */
  maxColumnKernel: 2 * second,
  /** A 16-bit A with at most this many rows is widened first, because the converting kernels need more rows. */
  fewRows: 8,
  /**
   * A larger C is not in L2, and only the blocked driver prefetches it. A fast last-level cache needs no prefetching.
   */
  largeC: hasSlowLastLevel(second) ? second : 4 * second,
  /** Depth steps whose stride is a multiple of this map to at most two L1 sets, */
  collidingStride: 2 * KiB,
  /** so every pass over A misses. L2 hides that until this many columns reread it. */
  minCollidingColumns: 96,
  /** The hardware prefetcher follows strides up to this. */
  shortStride: 256,
  /** Up to this depth, a tile touches few enough pages for the prefetcher to track them all. */
  shallow: 32,

  // Prefetching

  /** Prefetching an operand that is already in L2 only consumes load slots. */
  minPrefetched: 2 * second,
  /** The transposing kernels are issue-bound, and benefit only if the operand comes from main memory. */
  beyondCache: Math.min(last / 2, 8 * MiB),
  /** For longer rows, the hardware prefetcher is better than prefetching a whole tile ahead. */
  shortRow: 3 * KiB,
  /** The prefetch distance: two tiles, about the last-level cache's bandwidth-delay product. */
  prefetchDistance: 512,

  // Threads

  /** A thread needs about 50 microseconds of work, several times the caller's cost of waking it. */
  cyclesPerThread: 150_000,
  /** A task must amortise claiming it and starting a driver. */
  cyclesPerTask: 10_000,
  /** With this many tasks per thread, the last task is a small fraction of the total. */
  tasksPerThread: 4,
  /** A task of the blocked driver reads the other operand from the shared cache, and reuses it for this many tiles. */
  minTaskTiles: { m: 2, n: 4 },
  /** A thread that reads part of each column reaches full memory bandwidth with runs of this length. */
  longRun: 2 * KiB,
  /** Up to this depth, writing C dominates, and threads must avoid false sharing in it. */
  outputBoundDepth: 64,
  /** A product on wasm uses threads from this many multiply-adds per staged element. */
  minThreadedReuse: 16,

  // Staging

  /** The maximum size of C, and of A or B, in one block. Larger blocks are copied fewer times. */
  stagedOutput: 16 * MiB,
  stagedInput: 8 * MiB,
  /** An input that is used only `lowReuse` times should still be in L2 after it is copied. */
  stagedStream: second / 4,
  /**
   * JavaScript engines copy runs of at least half this length at memory bandwidth, and runs of 2 KiB at a quarter of
   * it.
   */
  stagedRun: 16 * KiB,
  /** Up to this depth, the sums of a narrow C use blocks that also stay in L2. */
  shallowSums: 256,
  /** The complex rows, and the columns, of a mixed product that are copied or accumulated at a time. */
  mixedBlock: { rows: 256, cols: 512 },
});

export type Thresholds = ReturnType<typeof createThresholds>;

/** For kernels whose host does not report cache sizes, and for the thresholds that do not depend on them. */
export const defaultThresholds: Thresholds = createThresholds(TYPICAL);

type TunedKernelSet = KernelSet & { thresholds?: Thresholds };

export const getThresholds = (set: TunedKernelSet): Thresholds => set.thresholds ?? defaultThresholds;

/** Returns `sets` with thresholds for a CPU with these `caches`. */
export function tuneForCaches(sets: KernelSet[], caches: Caches): TunedKernelSet[] {
  const thresholds = createThresholds(clampCacheSizes(caches));
  // Measured on Zen 3, for the 256-bit vectors of AVX2. With real types, a larger column kernel loses as often as it wins.
  const avx2Real = { ...thresholds, inPlaceTogether: true };
  const avx2Complex = {
    ...avx2Real,
    maxColumnKernel: Math.max(thresholds.maxColumnKernel, thresholds.beyondCache / 2),
  };
  return sets.map((set) => ({
    ...set,
    thresholds: set.lanes * set.precision !== 32 ? thresholds : set.parts === 2 ? avx2Complex : avx2Real,
  }));
}

/** Returns `sets` with thresholds for a wasm engine with 32 vector registers. */
export const enableDoubledKernels = (sets: KernelSet[]): TunedKernelSet[] =>
  sets.map((set) => ({ ...set, thresholds: { ...defaultThresholds, doubled: true } }));

/** Returns the bytes of one side's micropanels in a cache block. A tuned spec row overrides the default. */
export const getCacheBlockBytes = (set: KernelSet, field: "blockA" | "blockB"): number =>
  set[field] * KiB || getThresholds(set)[field];
