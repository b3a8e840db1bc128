/** The int8 GEMM microkernel on AMX tile registers. `specs/amx.ts` defines the layout of its operands. */
import { tileConfigure, tileDot, tileLoad, tileRelease, tileStore, tileStream, tileZero } from "../../../ir/amx.ts";
import { type Callable, declareConst, declareVariable, defineFunction, emitFor, emitIf } from "../../../ir/builder.ts";
import { loadScalar } from "../../../ir/real.ts";
import { type Int, type IntLike, isNonzero, type Ptr } from "../../../ir/values.ts";
import { prefetchL2 } from "../../../ir/vector.ts";
import { LINES, WIDTH } from "../../../specs/amx.ts";
import type { KernelSet } from "../../../specs/kernel-set.ts";
import type { Side } from "../../../specs/micropanels.ts";
import { fullParameters } from "../microkernels/microkernel.ts";

/**
 * Emits `body` between loading and releasing the tile configuration. Other libraries load their own configuration, so
 * each task loads ours; releasing it saves power.
 */
export function withTileConfig(body: () => void): void {
  tileConfigure();
  body();
  tileRelease();
}

/** The accumulator tiles, with the first row and column of each. One tile row holds 16 rows of a column of C. */
export const quadrants = [0, 1, 2, 3].map((tile) => ({ tile, row: LINES * (tile % 2), col: LINES * (tile >> 1) }));

const [LEFT, RIGHT, UPPER, LOWER] = [4, 5, 6, 7];

interface TileOperands extends Record<Side, Ptr> {
  groups: Int;
  signed: Record<Side, boolean>;
}

/**
 * Adds the product of two micropanels to the accumulators. B's micropanel stays in L1 while A's stream through. Each
 * load directly precedes its first use, because tile registers are not renamed.
 */
export function accumulateGroups(
  set: KernelSet,
  { groups, signed, ...start }: TileOperands,
  onGroup?: (group: Int) => void,
): void {
  const { lanes, micropanels } = set;
  const [a, b] = [declareVariable("aGroup", start.a), declareVariable("bGroup", start.b)];
  const emitTileDot = (tile: number, x: number, y: number): void => tileDot(tile, x, y, [signed.b, signed.a]);
  emitFor("group", [0, groups], (group) => {
    tileLoad(LEFT, b, lanes);
    tileStream(UPPER, a, lanes);
    emitTileDot(0, LEFT, UPPER);
    tileStream(LOWER, a.offset(LINES * lanes), lanes);
    emitTileDot(1, LEFT, LOWER);
    tileLoad(RIGHT, b.offset(LINES * lanes), lanes);
    emitTileDot(2, RIGHT, UPPER);
    emitTileDot(3, RIGHT, LOWER);
    onGroup?.(group);
    a.set(a.offset(micropanels.a.step));
    b.set(b.offset(micropanels.b.step));
  });
}

export function zeroAccumulators(): void {
  for (const { tile } of quadrants) tileZero(tile);
}

/** Returns the address of the flag that records whether the bytes of a micropanel group are signed. */
export const getSignFlagPointer = ({ lanes }: KernelSet, group: Ptr): Ptr => group.offset(WIDTH * lanes);

/** Defines the kernel for a full tile of an integer product, with alpha 1 and beta 0 or 1. `depth` is in groups. */
export function defineByteKernel(set: KernelSet): Callable<typeof fullParameters> {
  return defineFunction(`full_${WIDTH}x${WIDTH}`, "Four tile products per 64 depth steps.", fullParameters, (args) => {
    const { a, b, c, depth, beta } = args;
    const getCPointer = (row: number, col: IntLike): Ptr => c.pointer.offset(c.columnStride.times(col), row);
    const transferAccumulators = (transfer: typeof tileLoad) => (): void => {
      for (const { tile, row, col } of quadrants) transfer(tile, getCPointer(row, col), c.columnStride);
    };
    const prefetchTwoColumns = (group: Int): void =>
      emitIf(group.lessThan(LINES), () => {
        const column = declareConst("column", getCPointer(0, group.times(2)));
        for (const start of [column, column.offset(c.columnStride)])
          for (const row of [0, LINES, WIDTH - 1]) prefetchL2(start.offset(row));
      });
    const branchOnSign = (micropanel: Ptr, body: (signed: boolean) => void): void =>
      emitIf(
        isNonzero(loadScalar(getSignFlagPointer(set, micropanel))),
        () => body(true),
        () => body(false),
      );

    emitIf(isNonzero(beta), transferAccumulators(tileLoad), zeroAccumulators);
    branchOnSign(a.pointer, (isASigned) =>
      branchOnSign(b.pointer, (isBSigned) =>
        accumulateGroups(
          set,
          { a: a.pointer, b: b.pointer, groups: depth, signed: { a: isASigned, b: isBSigned } },
          prefetchTwoColumns,
        ),
      ),
    );
    transferAccumulators(tileStore)();
  });
}
