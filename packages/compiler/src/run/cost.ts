/** Estimates whether a run of calls is faster compiled. The costs are in nanoseconds, measured on a Zen 3. */
import { elementTypes } from "@gemmsmith/runtime/matrix/arrays";
import { countElements } from "@gemmsmith/runtime/matrix/layout";
import type { Node, Operand } from "../graph.ts";
import type { Storage } from "../trace/matrix.ts";
import { mapOperands } from "../trace/nodes.ts";
import type { Call } from "../trace/trace.ts";
import { getScalarLayout } from "./segment.ts";

/** The overhead of an ordinary call, of one in linalg, and of allocating its result. */
const CALL_COST = 400;
const LINALG_CALL_COST = 800;
const ALLOCATION_COST = 800;
/** Per 8 bytes: what a JavaScript loop costs beyond a compiled one, and a copy to or from the program's memory. */
const LOOP_COST = 0.3;
const TRANSFER_COST = 0.2;
/** Per float64 multiply-add: what 128-bit vectors cost beyond a native kernel's. */
const MULTIPLY_ADD_COST = 0.065;

const countWords = ({ dtype, shape }: Operand): number =>
  (countElements(shape) * elementTypes[dtype].parts * elementTypes[dtype].bytes) / 8;

function estimateNodeGain(node: Node, hasNativeKernels: boolean): number {
  if (node.kind === "linalg") return LINALG_CALL_COST;
  if (node.kind === "elementwise") return LOOP_COST * countWords(node.out);
  if (node.kind === "reduction") return LOOP_COST * countWords(node.input);
  if (node.kind === "copy" || !hasNativeKernels) return 0;
  const depth = node.a.shape[node.a.shape.length - 1];
  return -MULTIPLY_ADD_COST * countWords(node.c) * depth * elementTypes[node.c.dtype].parts;
}

/** `isShared` returns whether a storage is used outside `calls`, which must then copy it in or out. */
export function isFasterCompiled(
  calls: Call[],
  isShared: (storage: Storage) => boolean,
  hasNativeKernels: boolean,
): boolean {
  const transferredWords = new Map<Storage, number>();
  let gain = 0;
  for (const { nodes, allocated } of calls) {
    gain += CALL_COST + (allocated.length > 0 ? ALLOCATION_COST : 0);
    for (const node of nodes as Node[]) {
      gain += estimateNodeGain(node, hasNativeKernels);
      mapOperands(node, (operand) => {
        const words = (countElements(getScalarLayout(operand).shape) * elementTypes[operand.dtype].bytes) / 8;
        for (const storage of operand.planes.filter(isShared))
          transferredWords.set(storage, Math.max(words, transferredWords.get(storage) ?? 0));
        return operand;
      });
    }
  }
  for (const words of transferredWords.values()) gain -= TRANSFER_COST * words;
  return gain > 0;
}
