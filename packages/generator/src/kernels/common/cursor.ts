import { declareVariable, type Variable } from "../../ir/builder.ts";
import { type IntLike, int, type Ptr } from "../../ir/values.ts";
import { opaque } from "../../ir/vector.ts";
import type { KernelSet } from "../../specs/kernel-set.ts";

/** A pointer variable that advances through memory. */
export interface Cursor {
  pointer: Variable<"ptr">;
  advance(distance: IntLike): void;
}

/**
 * Compilers otherwise precompute every address of a strided traversal, run out of registers and reload the addresses
 * from the stack. A cursor costs one register and one addition.
 */
export function createCursor({ intrinsics }: Pick<KernelSet, "intrinsics">, name: string, start: Ptr): Cursor {
  const makeOpaque = (address: Ptr): Ptr => (intrinsics.opaque ? opaque(address) : address);
  const pointer = declareVariable(name, makeOpaque(start));
  return {
    pointer,
    advance: (distance) =>
      pointer.set(
        int(distance).constant === undefined ? makeOpaque(pointer.offset(distance)) : pointer.offset(distance),
      ),
  };
}
