import { type Arguments, defineDispatchTable, emitCall, range } from "../../../ir/builder.ts";
import { all, type Bool, boolToInt, type Int, int, select } from "../../../ir/values.ts";
import type { KernelSet } from "../../../specs/kernel-set.ts";
import { defineByteKernel } from "../amx/microkernel.ts";
import {
  createVectorKind,
  defineFullKernel,
  defineGeneralKernel,
  formatKernelName,
  type fullParameters,
  type generalParameters,
  type KernelKind,
} from "../microkernels/microkernel.ts";

/** The values that select a microkernel at run time. */
export interface KernelChoice {
  /** Whether A is read in place with interleaved parts. */
  interleaved: Bool;
  operandsSwapped: Bool;
  /** From `getKindForRows`, `getKindForVectors` or `getKindIndex`. */
  kind: Int;
  width: Int;
}

type GeneralArguments = Arguments<typeof generalParameters>;
/** If `old` is omitted, beta multiplies C. */
export type MicrokernelArguments = Omit<GeneralArguments, "operandsSwapped" | "old" | "next"> & {
  old?: GeneralArguments["old"];
  next: Omit<GeneralArguments["next"], "old"> & { old?: Int };
};

export type EmitMicrokernelCall = (choice: KernelChoice, args: MicrokernelArguments) => void;

/** Returns the kernel kinds of `set`, by kind index. */
function listKernelKinds(set: KernelSet): KernelKind[] {
  const isAvailable = {
    row: set.inPlace && !set.masks && set.lanes > 1,
    remainder: set.masksRemainder,
    paired: set.hasPairedKernels,
  };
  const special = (["row", "remainder", "paired"] as const).filter((kind) => isAvailable[kind]);
  return [
    ...range(set.mrReg).map((index) => createVectorKind(index + 1)),
    ...special.map((kind) => ({ kind, height: 1 })),
  ];
}

export const getKindIndex = (set: KernelSet, name: KernelKind["kind"]): Int =>
  int(listKernelKinds(set).findIndex(({ kind }) => kind === name));

export const getKindForVectors = (height: Int): Int => height.minus(1);

/** Returns the kind for at most one tile of `rows`. Without masks, `rows` is rounded up to a whole vector. */
export function getKindForRows(set: KernelSet, rows: Int): Int {
  const fitsInHalf = all(set.hasPairedKernels, rows.lessThan(set.lanes / 2 + 1));
  return select(fitsInHalf, getKindIndex(set, "paired"), rows.minus(1).divFloor(set.lanes));
}

/** Defines a microkernel for every tile shape that `set` needs. Returns a function that emits the dispatch. */
export function defineMicrokernels(set: KernelSet): EmitMicrokernelCall {
  if (set.intrinsics.tileDot) {
    return () => {
      throw new Error(`${set.name} has only the full-tile kernel`);
    };
  }
  const kinds = listKernelKinds(set);
  const axes = {
    interleaved: set.inPlace ? set.parts : 1,
    operandsSwapped: set.hasPairedKernels ? 2 : 1,
    kind: kinds.length,
    width: set.standard ? set.maxTileWidths[0] : 1,
  };
  const general = defineDispatchTable("kernels", axes, (point) => {
    const cannotPair = kinds[point.kind].kind === "paired" && !(point.interleaved && point.operandsSwapped);
    const kind = cannotPair ? createVectorKind(1) : kinds[point.kind];
    const width = set.standard ? Math.min(point.width + 1, set.maxTileWidths[kind.height - 1]) : set.nr;
    const shape = { ...kind, width, interleaved: point.interleaved > 0 };
    return [formatKernelName("kernel", shape), (name) => defineGeneralKernel(set, name, shape)];
  });

  return ({ interleaved, operandsSwapped, kind, width }, args) =>
    general(
      { interleaved: boolToInt(interleaved), operandsSwapped: boolToInt(operandsSwapped), kind, width: width.minus(1) },
      { old: args.c, ...args, next: { old: args.next.c, ...args.next }, operandsSwapped },
    );
}

export function defineFullKernels(
  set: KernelSet,
): (point: { operandsSwapped: Int }, args: Arguments<typeof fullParameters>) => void {
  if (set.intrinsics.tileDot) return (_, args) => emitCall(defineByteKernel(set), args);
  // Only the split complex arithmetic depends on whether the operands are swapped.
  return defineDispatchTable("fullKernels", { operandsSwapped: set.inPlace ? set.parts : 1 }, ({ operandsSwapped }) => [
    `full_${set.mrReg}x${set.nr}${operandsSwapped ? "_swapped" : ""}`,
    (name) => defineFullKernel(set, name, operandsSwapped > 0),
  ]);
}
