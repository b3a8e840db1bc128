/** Selects that take one or two instructions on x64, where a comparison and `v128.bitselect` take four. */
import { createSelectIntrinsics, type IntrinsicTable, type Isa, type Precision } from "@gemmsmith/generator/isa/isa";

/** `pmin` and `pmax` are defined as the selects that they replace, so NaN and signed zeros give the same results. */
export function createFastSelects(
  isa: Isa,
  precision: Precision,
): Pick<IntrinsicTable, "selectLessThan" | "selectEqual"> {
  const shape = precision === 4 ? "f32x4" : "f64x2";
  // The fused ISA is relaxed SIMD, whose select is deterministic for the mask of a comparison.
  const blend = isa.rounding === "fused" ? "i32x4.relaxed_laneselect" : "v128.bitselect";
  const print = (name: string, x: string, y: string): string => `(${shape}.${name} ${x} ${y})`;
  const selects = createSelectIntrinsics(print, (mask, ifTrue, ifFalse) => `(${blend} ${ifTrue} ${ifFalse} ${mask})`);
  return {
    ...selects,
    selectLessThan(x, y, ifTrue, ifFalse) {
      if (ifTrue === y && ifFalse === x) return print("pmax", x, y);
      return ifTrue === x && ifFalse === y ? print("pmin", y, x) : selects.selectLessThan(x, y, ifTrue, ifFalse);
    },
  };
}
