/** Shares one function between the nodes that differ only in their addresses. */
import { buildFunction } from "@gemmsmith/generator/ir/builder";
import type { IrFunction } from "@gemmsmith/generator/ir/nodes";
import type { Int, Ptr } from "@gemmsmith/generator/ir/values";
import type { LinalgTarget } from "@gemmsmith/generator/specs/linalg-target";
import type { Node, Operand } from "../graph.ts";
import { getPointerType } from "./access.ts";
import type { LoweredNode, LoweringContext } from "./context.ts";

/** JSON alone would not distinguish -0, NaN and the infinities. */
function encodeField(name: string, value: unknown): unknown {
  if (name === "address" || name === "isOnlyRead") return undefined;
  if (Object.is(value, -0)) return "-0";
  return typeof value === "number" ? String(value) : value;
}

/** `body` receives a pointer to each of `operands`, and must not use the addresses in `node`. */
export function defineKernel(
  context: LoweringContext,
  target: LinalgTarget,
  node: Node,
  operands: Operand[],
  // biome-ignore lint/suspicious/noConfusingVoidType: only a kernel that can stop the segment returns a value
  body: (pointers: Ptr[]) => Int | void,
  optimize = (routine: IrFunction) => routine,
): LoweredNode {
  const routine = context.memoize(JSON.stringify(node, encodeField), () => {
    const signature = Object.fromEntries(operands.map((x, index) => [`operand${index}`, getPointerType(target, x)]));
    // The engine validates the module, so verifying the IR would only lengthen the first call.
    return optimize(buildFunction(node.kind, "A traced call.", signature, (pointers) => body(Object.values(pointers))));
  });
  return { target, routine, addresses: operands.map(({ address }) => address) };
}
