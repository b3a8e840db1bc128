/** Sizes and strides of micropanels whose depth is known only at run time. */
import { bool, type Int, int, type Ptr } from "../../ir/values.ts";
import type { KernelSet } from "../../specs/kernel-set.ts";
import type { Side } from "../../specs/micropanels.ts";
import type { View } from "../common/matrix-view.ts";

export function getMicropanelSize({ micropanels }: KernelSet, side: Side, depth: Int): Int {
  const { group, scalarCount, padding } = micropanels[side];
  return depth.divCeil(group).times(scalarCount).plus(padding);
}

export const countKernelSteps = (set: KernelSet, depth: Int): Int =>
  depth.divCeil(set.micropanels.a.group).times(set.stepsPerGroup);

/** Returns the distance between consecutive planes of a micropanel. */
export function getPlaneSize({ micropanels, arithmetic }: KernelSet, side: Side, depth: Int): Int {
  const { width, step, padding } = micropanels[side];
  const rounds = arithmetic.rounds.length;
  return rounds > 1 ? depth.times(step).plus(padding / rounds) : int(width);
}

/** Returns the view of a micropanel packed to `depth`, in the kernel's rows and steps. */
export function createMicropanelView(set: KernelSet, side: Side, pointer: Ptr, depth: Int): View {
  const columnStride = int(set.micropanels[side].step / set.stepsPerGroup);
  return { pointer, imagOffset: getPlaneSize(set, side, depth), rowStride: int(1), columnStride, conj: bool(false) };
}

/** Returns the view of a kernel argument that is known to be a micropanel, with its constant strides as literals. */
export function assumeMicropanel(
  set: KernelSet,
  side: Side,
  { pointer, imagOffset }: Pick<View, "pointer" | "imagOffset">,
): View {
  return {
    ...createMicropanelView(set, side, pointer, int(0)),
    ...(set.arithmetic.rounds.length > 1 && { imagOffset }),
  };
}
