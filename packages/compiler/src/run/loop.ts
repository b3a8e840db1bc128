/** Runs the steps of a `scan` inside WebAssembly, one chunk of inputs and outputs at a time. */
import { runCopy } from "@gemmsmith/runtime/api/copy";
import { slice } from "@gemmsmith/runtime/api/views";
import type { Dispatcher } from "@gemmsmith/runtime/dispatch/dispatcher";
import { createArrayView, elementTypes } from "@gemmsmith/runtime/matrix/arrays";
import { createMatrix } from "@gemmsmith/runtime/matrix/create";
import { countElements } from "@gemmsmith/runtime/matrix/layout";
import { hasSelfOverlap } from "@gemmsmith/runtime/matrix/overlap";
import type { AnyMatrix } from "@gemmsmith/runtime/matrix/types";
import type { CopyNode, SegmentRunner } from "../graph.ts";
import type { Frame } from "../trace/frame.ts";
import { PLANES, type TracedMatrix } from "../trace/matrix.ts";
import { createCopyNode, isWide, withLayout } from "../trace/nodes.ts";
import { canCompileNode, linkSegments } from "./module.ts";
import type { Program } from "./program.ts";
import { Segment } from "./segment.ts";

/** The inputs and outputs of a chunk fit in an L2 cache. */
const CHUNK_BYTES = 2 ** 17;
const MAX_CHUNK_STEPS = 4096;

const getByteCount = ({ dtype, shape }: TracedMatrix): number =>
  countElements(shape) * elementTypes[dtype].parts * elementTypes[dtype].bytes;

/** The traced matrices of one step. */
export interface StepViews {
  carries: TracedMatrix[];
  inputs: TracedMatrix[];
  outputs: TracedMatrix[];
}

export class CompiledLoop {
  readonly chunkSteps: number;
  private readonly segment: Segment;
  private readonly runner: SegmentRunner;
  /** A chunk of each input, then of each output, in the program's memory. */
  private readonly chunks: AnyMatrix[];

  private constructor(chunkSteps: number, segment: Segment, runner: SegmentRunner, chunks: AnyMatrix[]) {
    this.chunkSteps = chunkSteps;
    this.segment = segment;
    this.runner = runner;
    this.chunks = chunks;
  }

  /** Returns undefined unless every call of the step is compiled, and the carry is all that it modifies. */
  static create(program: Program, { carries, inputs, outputs }: StepViews): CompiledLoop | undefined {
    const { backend } = program;
    const { trace } = program.traced;
    const views = [...inputs, ...outputs];
    if (!backend || !program.isFullyCompiled || !views.every(isWide) || inputs.some(hasSelfOverlap)) return undefined;
    const carryStorages = carries.flatMap((carry) => carry[PLANES]);
    if (!new Segment(trace.calls).getModifiedStorages().every((storage) => carryStorages.includes(storage)))
      return undefined;

    const stepBytes = views.reduce((total, view) => total + getByteCount(view), 0);
    const chunkSteps = Math.max(1, Math.min(Math.floor(CHUNK_BYTES / stepBytes), MAX_CHUNK_STEPS));
    const chunks = views.map(({ dtype, shape }) => trace.createTemporary(dtype, [chunkSteps, ...shape]));
    const copies = views.map((view, index): CopyNode => {
      const firstStep = withLayout(chunks[index], view.shape, chunks[index].strides.slice(1));
      return index < inputs.length
        ? { ...createCopyNode(firstStep, view), advance: { from: getByteCount(view), to: 0 } }
        : { ...createCopyNode(view, firstStep), advance: { from: 0, to: getByteCount(view) } };
    });
    if (!copies.every((node) => canCompileNode(node, backend))) return undefined;
    const segment = new Segment([
      { nodes: copies.slice(0, inputs.length), allocated: chunks.flatMap((chunk) => chunk[PLANES]) },
      ...trace.calls,
      { nodes: copies.slice(inputs.length), allocated: [] },
    ]);
    const module = linkSegments([segment], backend, (storage) => carryStorages.includes(storage));
    if (!module) return undefined;
    segment.bindMemory(module.buffer, (storage) => carryStorages.includes(storage));
    const matrices = chunks.map(({ dtype, shape, strides, [PLANES]: [storage] }) => {
      const data = createArrayView(storage.kind, module.buffer, segment.getAddress(storage, 0), storage.length);
      return createMatrix(dtype, data, undefined, shape, strides, 0, false);
    });
    return new CompiledLoop(chunkSteps, segment, module.runners[0], matrices);
  }

  /**
   * Runs `count` steps from `first`, at most a chunk, on the carry in `frame`. Returns how many it completed, which is
   * fewer if the next one needs ordinary calls.
   */
  runChunk(
    dispatcher: Dispatcher,
    frame: Frame,
    inputs: AnyMatrix[],
    outputs: AnyMatrix[],
    first: number,
    count: number,
  ): number {
    const { segment, runner, chunks } = this;
    if (!segment.load(frame)) return 0;
    for (const [index, input] of inputs.entries())
      runCopy(dispatcher, slice(input, [first, first + count]), { out: slice(chunks[index], [0, count]) });
    const completed = runner(0, count);
    if (completed === 0) return 0;
    if (completed < count) {
      // The step that stopped may have written a part of the carry.
      segment.load(frame);
      runner(0, completed);
    }
    segment.store(frame);
    for (const [index, output] of outputs.entries()) {
      const out = slice(output, [first, first + completed]);
      runCopy(dispatcher, slice(chunks[inputs.length + index], [0, completed]), { out });
    }
    return completed;
  }
}
