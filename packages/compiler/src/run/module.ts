/** Selects the calls that can be compiled, and builds their WebAssembly module. */
import { backendTraits } from "@gemmsmith/generator/generated/manifest";
import type { Dispatcher } from "@gemmsmith/runtime/dispatch/dispatcher";
import { tryLoadBackend } from "@gemmsmith/runtime/execute/registry";
import { getExtent } from "@gemmsmith/runtime/matrix/layout";
import { type Node, OVERREAD_BYTES, type SegmentRunner } from "../graph.ts";
import { canLower, lowerProgram } from "../lower/program.ts";
import type { Storage } from "../trace/matrix.ts";
import { mapOperands } from "../trace/nodes.ts";
import type { Call } from "../trace/trace.ts";
import { getScalarLayout, type Segment } from "./segment.ts";

export type WasmBackend = "wasm-relaxed" | "wasm-simd128";

const PAGE_BYTES = 65536;
const MAX_MEMORY_BYTES = 2 ** 26;
/** The most scalars from an operand's first element to its last. The program's memory reserves the whole range. */
const MAX_OPERAND_SPAN = 2 ** 16;

/** Returns the wasm backend with the bits of `dispatcher`, or undefined if it cannot run here. */
export function selectBackend(dispatcher: Dispatcher): WasmBackend | undefined {
  const name = backendTraits[dispatcher.context.backend.name].rounding === "fused" ? "wasm-relaxed" : "wasm-simd128";
  return typeof tryLoadBackend(name) === "string" ? undefined : name;
}

export function canCompileNode(node: Node, backend: WasmBackend): boolean {
  let maxSpan = 0;
  mapOperands(node, (operand) => {
    const [low, high] = getExtent(getScalarLayout(operand));
    maxSpan = Math.max(maxSpan, high + 1 - low);
    return operand;
  });
  return maxSpan <= MAX_OPERAND_SPAN && canLower(node, backend);
}

export const canCompileCall = ({ nodes, rounding }: Call, backend: WasmBackend): boolean =>
  (rounding === undefined || rounding === backendTraits[backend].rounding) &&
  nodes?.every((node) => canCompileNode(node, backend)) === true;

export interface LinkedModule {
  buffer: ArrayBufferLike;
  /** One for each segment. */
  runners: SegmentRunner[];
}

/** Returns undefined if the segments need too much memory, or the host cannot compile or allocate their module. */
export function linkSegments(
  segments: Segment[],
  backend: WasmBackend,
  isShared: (storage: Storage) => boolean,
): LinkedModule | undefined {
  const scratchStart = segments.reduce((address, segment) => segment.assignAddresses(address), 0);
  if (scratchStart > MAX_MEMORY_BYTES) return undefined;
  try {
    const lowered = lowerProgram(
      segments.map((segment) => segment.relocateNodes(isShared)),
      backend,
      scratchStart,
    );
    const pageCount = Math.ceil((lowered.scratchEnd + OVERREAD_BYTES) / PAGE_BYTES);
    // A memory that cannot grow never detaches the views of its buffer.
    const memory = new WebAssembly.Memory({ initial: pageCount, maximum: pageCount });
    return { buffer: memory.buffer, runners: lowered.instantiate(memory) };
  } catch {
    return undefined;
  }
}
