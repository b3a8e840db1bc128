/** Compiles the segments of a traced program to one WebAssembly module. */
import assemble from "watr/compile";
import type { LoweredProgram, Node, SegmentRunner } from "../graph.ts";
import { createLoweringContext, type LoweredNode, type LoweringContext, type WasmBackend } from "./context.ts";
import { canLowerCopy, lowerCopy } from "./copy.ts";
import { canLowerElementwise, lowerElementwise } from "./elementwise.ts";
import { fuseNodes } from "./fusion.ts";
import { canLowerLinalg, lowerLinalg } from "./linalg/index.ts";
import { printModule } from "./module.ts";
import { canLowerProduct, lowerProduct } from "./product.ts";
import { canLowerReduction, lowerReduction } from "./reduction.ts";

interface Lowering<N extends Node> {
  canLower(node: N, backend: WasmBackend): boolean;
  lower(node: N, context: LoweringContext): LoweredNode | LoweredNode[];
}

const lowerings: { [Kind in Node["kind"]]?: Lowering<Extract<Node, { kind: Kind }>> } = {
  copy: { canLower: canLowerCopy, lower: lowerCopy },
  linalg: { canLower: canLowerLinalg, lower: lowerLinalg },
  elementwise: { canLower: canLowerElementwise, lower: lowerElementwise },
  product: { canLower: canLowerProduct, lower: lowerProduct },
  reduction: { canLower: canLowerReduction, lower: lowerReduction },
};

const getLowering = ({ kind }: Node) => lowerings[kind] as Lowering<Node> | undefined;

/** Whether `lowerProgram` supports `node`, and its code is expected to be faster than the ordinary call. */
export const canLower = (node: Node, backend: WasmBackend): boolean =>
  getLowering(node)?.canLower(node, backend) ?? false;

/** Every node must satisfy `canLower`. The program uses the memory from `scratchStart` to its `scratchEnd`. */
export function lowerProgram(segments: Node[][], backend: WasmBackend, scratchStart: number): LoweredProgram {
  const context = createLoweringContext(backend, scratchStart);
  const lowered = segments.map((nodes) =>
    fuseNodes(nodes).flatMap((node) => (getLowering(node) as Lowering<Node>).lower(node, context)),
  );
  const module = new WebAssembly.Module(assemble(printModule(lowered)) as Uint8Array<ArrayBuffer>);
  return {
    scratchEnd: context.getScratchEnd(),
    instantiate(memory) {
      const { exports } = new WebAssembly.Instance(module, { env: { memory } });
      return segments.map((_, index) => exports[index] as SegmentRunner);
    },
  };
}
