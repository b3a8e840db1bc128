/** Copies between any two layouts and wide types. */
import { declareConst, defineFunction } from "@gemmsmith/generator/ir/builder";
import type { Ptr } from "@gemmsmith/generator/ir/values";
import { zero } from "@gemmsmith/generator/ir/vector";
import { dtypes } from "@gemmsmith/generator/specs/dtypes";
import type { Target } from "@gemmsmith/generator/specs/target";
import type { CopyNode, Operand } from "../graph.ts";
import { getOperandPointer, readElements, storeElements } from "./access.ts";
import type { LoweredNode, LoweringContext } from "./context.ts";
import { canViewAsReal, emitVectorLoops, getAxes, viewAsReal } from "./loops.ts";

/** `operands` and `pointers` are each the destination and then the source. */
export function emitCopy(target: Target, operands: Operand[], pointers: Ptr[]): void {
  const [to, from] = canViewAsReal(operands) ? operands.map(viewAsReal) : operands;
  emitVectorLoops(target, getAxes([to, from]), pointers, ([destination, source]) => {
    const [re, im = zero] = readElements(target, from, source);
    storeElements(target, to, destination, dtypes[to.dtype].parts === 2 ? [re, im] : [re]);
  });
}

export const canLowerCopy = ({ from, to }: CopyNode): boolean => dtypes[from.dtype].parts <= dtypes[to.dtype].parts;

export function lowerCopy({ from, to, advance }: CopyNode, context: LoweringContext): LoweredNode {
  const target = context.getTarget(dtypes[from.dtype].precision === 8 ? from.dtype : to.dtype);
  const routine = defineFunction("copy", "to = from.", { iteration: "int" }, ({ iteration }) => {
    const getPointer = (operand: Operand, bytes = 0): Ptr => {
      const scalars = iteration.times(bytes / dtypes[operand.dtype].precision);
      return declareConst("start", getOperandPointer(target, operand).offset(scalars));
    };
    emitCopy(target, [to, from], [getPointer(to, advance?.to), getPointer(from, advance?.from)]);
  });
  return { target, routine };
}
