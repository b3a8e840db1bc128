/** Products of workspace blocks, for internal callers. Nothing is validated or staged. */

import type { EngineContext, Program } from "../backends/backend.ts";
import { EMPTY_ARRAY } from "../matrix/arrays.ts";
import type { DType } from "../matrix/types.ts";
import { type Block, createBlockSchedule } from "../plan/product/blocks.ts";
import { CallCache, mixHash } from "./cache.ts";

export interface Update {
  /** Default 1. */
  alpha?: number;
  /** Default 0. */
  beta?: number;
  /** Whether only the lower triangle of C is needed. The rest of C is then unspecified. */
  lower?: boolean;
}

interface CachedProgram {
  key: number[];
  program: Program;
  next: CachedProgram | undefined;
}

const encodeLayout = ({ isRowMajor, conj }: Block): number => (isRowMajor ? 1 : 0) | (conj ? 2 : 0);

export class BlockMultiplier {
  private readonly context: EngineContext;
  private readonly dtype: DType;
  private readonly cache = new CallCache<CachedProgram>();
  private readonly key = [0, 0, 0, 0, 0, 0, 0];

  constructor(context: EngineContext, dtype: DType) {
    this.context = context;
    this.dtype = dtype;
  }

  /** Looks up the program for `this.key` by its hash, or compiles it. */
  private findProgram(blocks: Block[], readsC: boolean, lower: boolean, threads: number): CachedProgram {
    const { key, dtype, context } = this;
    const { backend, overrides } = context;
    const hash = key.reduce(mixHash, 0);
    const cached = this.cache.find(hash, (entry) => this.matches(entry));
    if (cached) return cached;
    const schedule = createBlockSchedule(
      { dtype, blocks, k: key[2], readsC, lower },
      { sets: backend.sets, threads, overrides },
    );
    return this.cache.insert(hash, { key: [...key], program: backend.compile(schedule), next: undefined });
  }

  private matches({ key }: CachedProgram): boolean {
    for (let index = 0; index < key.length; index++) if (key[index] !== this.key[index]) return false;
    return true;
  }

  /** `c = alpha a b + beta c`. C must overlap neither input. */
  multiply(c: Block, a: Block, b: Block, { alpha = 1, beta = 0, lower = false }: Update, threads: number): void {
    if (c.rows === 0 || c.cols === 0) return;
    const { key, cache } = this;
    key[0] = c.rows;
    key[1] = c.cols;
    key[2] = alpha === 0 ? 0 : a.cols;
    key[3] = a.ld;
    key[4] = b.ld;
    key[5] = c.ld;
    key[6] =
      encodeLayout(a) |
      (encodeLayout(b) << 2) |
      (encodeLayout(c) << 4) |
      (beta === 0 ? 64 : 0) |
      (lower ? 128 : 0) |
      (threads << 8);
    const { predicted } = cache;
    const cached =
      predicted && this.matches(predicted)
        ? cache.use(predicted)
        : this.findProgram([a, b, c], beta !== 0, lower, threads);
    const { accessesCallerArrays, workspace } = this.context.backend;
    // A linear memory is addressed from 0, which is the byte offset of the empty array.
    const data = accessesCallerArrays ? workspace.f64 : EMPTY_ARRAY;
    const call = {
      a: { data, imag: undefined, offset: a.offset },
      b: { data, imag: undefined, offset: b.offset },
      c: { data, imag: undefined, offset: c.offset },
      bias: undefined,
      alpha: { re: alpha, im: 0 },
      beta: { re: beta, im: 0 },
      postOp: undefined,
      scale: undefined,
    };
    cached.program.run(call, true);
  }
}
