/**
 * Detects Inf and NaN, which residues cannot represent. A job that finds one sets a flag in the first scalar of its
 * workspace.
 */
import { declareConst, declareVariable, emitFor, emitIf, type Variable } from "../../../ir/builder.ts";
import { loadScalar, storeScalar } from "../../../ir/real.ts";
import { any, type Int, int, isNonzero, type Ptr, real, select, type Vec } from "../../../ir/values.ts";
import { fma, loadSplat, store, zero } from "../../../ir/vector.ts";
import type { KernelSet } from "../../../specs/kernel-set.ts";
import { forEachSpan } from "../../common/matrix-view.ts";
import type { Job } from "../job.ts";

/** Returns the scalars reserved for the flag: one cache line for the flag, and one for extracting vector lanes. */
export const getFlagSize = ({ lanes }: KernelSet): number => 2 * lanes;

/** Each lane of `finiteCheck` stays zero until the same lane of `x` is Inf or NaN, and is NaN afterwards. */
export const accumulateFiniteCheck = (finiteCheck: Variable<"vec">, x: Vec): void =>
  finiteCheck.set(fma(x, zero, finiteCheck));

/** Sets `flag` if any of the first `count` lanes of `finiteCheck` is NaN. */
export function flagIfNaN(finiteCheck: Vec, count: Int, flag: Ptr, { lanes }: KernelSet): void {
  store(flag.offset(lanes), finiteCheck);
  emitFor("lane", [0, count], (lane) =>
    emitIf(isNonzero(loadScalar(flag.offset(lane, lanes))), () => storeScalar(flag, real(1))),
  );
}

/** Scans every element of the job's bias operand. */
export function scanForNonFinite(set: KernelSet, { m, n, batchSize, bias, workspacePointer }: Job): void {
  const finiteCheck = declareVariable("finiteCheck", zero);
  // An interleaved column is one contiguous run of scalars; a planar column is two.
  const [runs, scalarCount] = [
    select(bias.hasDenseRows, int(1), int(set.parts)),
    select(bias.hasDenseRows, m.times(set.parts), m),
  ];
  emitFor("batchIndex", [0, batchSize], (batchIndex) =>
    emitFor("j", [0, n], (j) =>
      emitFor("part", [0, runs], (part) => {
        const start = declareConst("start", bias.getView(batchIndex, 0, j).pointer.offset(part.times(bias.imagOffset)));
        emitIf(
          any(bias.hasDenseRows, bias.rowStride.equals(1)),
          () =>
            forEachSpan(set, declareConst("scalarCount", scalarCount), (span, i) =>
              accumulateFiniteCheck(finiteCheck, span.load(start.offset(i))),
            ),
          () =>
            emitFor("i", [0, m], (i) =>
              accumulateFiniteCheck(finiteCheck, loadSplat(start.offset(i.times(bias.rowStride)))),
            ),
        );
      }),
    ),
  );
  flagIfNaN(finiteCheck, int(set.lanes), workspacePointer, set);
}
