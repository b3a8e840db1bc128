/** Runs a trace: segments of compiled calls, and ordinary calls between them. */
import type { Dispatcher } from "@gemmsmith/runtime/dispatch/dispatcher";
import { EMPTY_ARRAY } from "@gemmsmith/runtime/matrix/arrays";
import { pooled } from "@gemmsmith/runtime/matrix/pool";
import type { SegmentRunner } from "../graph.ts";
import type { Frame } from "../trace/frame.ts";
import type { TracedFunction } from "../trace/function.ts";
import { isExternal, type Storage } from "../trace/matrix.ts";
import type { Call } from "../trace/trace.ts";
import { isFasterCompiled } from "./cost.ts";
import { canCompileCall, linkSegments, selectBackend, type WasmBackend } from "./module.ts";
import { Segment } from "./segment.ts";

/** Consecutive calls that are all compiled, or all ordinary. */
class Block {
  readonly calls: Call[] = [];
  /** For each call, the indices of the temporaries that no later call uses. */
  readonly deadStorages: number[][] = [];
  isCompiled: boolean;
  segment: Segment | undefined = undefined;
  runner: SegmentRunner | undefined = undefined;

  constructor(isCompiled: boolean) {
    this.isCompiled = isCompiled;
  }

  run(frame: Frame): void {
    const { segment, runner } = this;
    if (segment?.load(frame) && (runner as SegmentRunner)(0, 1) === 1) segment.store(frame);
    else this.runOrdinaryCalls(frame);
  }

  private runOrdinaryCalls(frame: Frame): void {
    const { calls, deadStorages } = this;
    pooled(() => {
      for (let index = 0; index < calls.length; index++) {
        calls[index].run(frame);
        const dead = deadStorages[index];
        for (let position = 0; position < dead.length; position++) frame.arrays[dead[position]] = EMPTY_ARRAY;
      }
    });
  }
}

export class Program {
  readonly traced: TracedFunction;
  readonly frame: Frame;
  readonly backend: WasmBackend | undefined;
  private readonly blocks: Block[] = [];
  /** The index of the last call that uses each storage. */
  private readonly lastUses = new Map<Storage, number>();
  /** The storages that a call of the program binds, apart from temporaries inside one block. */
  private readonly boundStorages: number[] = [];
  private isLinked = false;

  constructor(traced: TracedFunction, frame: Frame, dispatcher: Dispatcher) {
    const backend = selectBackend(dispatcher);
    const { trace, returnedStorages } = traced;
    const { blocks, lastUses } = this;
    this.traced = traced;
    this.frame = frame;
    this.backend = backend;
    for (const storage of trace.storages) {
      frame.addStorage(storage);
      if (storage.origin === "argument") this.boundStorages.push(storage.index);
    }
    for (const [index, { storages }] of trace.calls.entries())
      for (const storage of storages) lastUses.set(storage, index);
    for (const storage of returnedStorages) lastUses.set(storage, Infinity);
    const allocatingBlocks = new Map<Storage, Block>();
    const shared = new Set([...returnedStorages].filter(({ origin }) => origin === "temporary"));
    for (const [index, call] of trace.calls.entries()) {
      const isCompiled = backend !== undefined && canCompileCall(call, backend);
      if (blocks.at(-1)?.isCompiled !== isCompiled) blocks.push(new Block(isCompiled));
      const block = blocks[blocks.length - 1];
      const temporaries = call.storages.filter(({ origin }) => origin === "temporary");
      for (const storage of call.allocated) allocatingBlocks.set(storage, block);
      for (const storage of temporaries) if (allocatingBlocks.get(storage) !== block) shared.add(storage);
      block.calls.push(call);
      block.deadStorages.push(
        temporaries.filter((storage) => lastUses.get(storage) === index).map((dead) => dead.index),
      );
    }
    for (const { index } of shared) this.boundStorages.push(index);
    const isShared = (storage: Storage): boolean => storage.origin !== "temporary" || shared.has(storage);
    const { accessesCallerArrays } = dispatcher.context.backend;
    for (const block of blocks) block.isCompiled &&= isFasterCompiled(block.calls, isShared, accessesCallerArrays);
  }

  get isFullyCompiled(): boolean {
    return this.blocks.every(({ isCompiled }) => isCompiled);
  }

  /** Returns the names of the public calls that are compiled, or of those that are not. */
  listCalls(isCompiled: boolean): string[] {
    const calls = this.blocks.flatMap((block) => (block.isCompiled === isCompiled ? block.calls : []));
    return calls.flatMap(({ name }) => name ?? []);
  }

  /** Returns false if a captured matrix now refers to other memory than in the trace. */
  isCurrent(): boolean {
    const { captured } = this.traced;
    for (let index = 0; index < captured.length; index++) {
      const { matrix, data, offset } = captured[index];
      if (matrix.data !== data || matrix.offset !== offset) return false;
    }
    return true;
  }

  /** Deferred to the first run, because `scan` links a module of its own. */
  private link(): void {
    this.isLinked = true;
    const compiledBlocks = this.blocks.filter(({ isCompiled }) => isCompiled);
    if (compiledBlocks.length === 0) return;
    const segments = compiledBlocks.map(({ calls }) => new Segment(calls));
    const module = linkSegments(segments, this.backend as WasmBackend, ({ index }) =>
      this.boundStorages.includes(index),
    );
    let callCount = 0;
    for (const block of this.blocks) {
      const index = compiledBlocks.indexOf(block);
      callCount += block.calls.length;
      block.isCompiled &&= module !== undefined;
      if (!module || index < 0) continue;
      block.segment = segments[index];
      block.runner = module.runners[index];
      block.segment.bindMemory(
        module.buffer,
        (storage) => isExternal(storage) || (this.lastUses.get(storage) ?? 0) >= callCount,
      );
    }
  }

  /** Runs on the arguments in the frame. */
  run(): unknown {
    const { blocks, frame } = this;
    if (this.isLinked === false) this.link();
    for (let index = 0; index < blocks.length; index++) blocks[index].run(frame);
    return this.traced.createResult(frame);
  }

  /** Drops the references to the arrays of the last call. */
  releaseArrays(): void {
    const { boundStorages, frame } = this;
    for (let index = 0; index < boundStorages.length; index++) frame.arrays[boundStorages[index]] = EMPTY_ARRAY;
  }
}
