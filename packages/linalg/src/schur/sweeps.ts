/** Implicit QR sweeps over an unreduced block. A bulge's two shifts are the eigenvalues of a 2 x 2 matrix. */

import { BULGE_SPACING } from "@gemmsmith/generator/kernels/linalg/eigen/spacing";
import { allocateZeros } from "../core/allocation.ts";
import type { WorkMatrix } from "../core/matrix.ts";
import { CACHE_LINE } from "../core/runtime.ts";
import type { SchurForm } from "./form.ts";
import { applyOutside, type IndexRange } from "./window.ts";

/** Chases one bulge, whose shifts are in `form.scratch`, and applies each update immediately (lahqr). */
export function runDoubleShiftSweep({ t: h, z, scratch: shifts, kernels }: SchurForm, lo: number, hi: number): void {
  const n = h.rows;
  const [first, end, m] = [z ? 0 : lo, z ? n : hi, z ? n : 0];
  kernels.chase({ n, lo, hi, first, end, from: 0, to: hi - lo - 1, bulges: 1, m, shifts, h, z: z ?? h });
}

/** The maximum bulges per chain. A longer chain would need a window that exceeds L1. */
const MAX_CHAIN_BULGES = 16;

function chaseChain(form: SchurForm, block: IndexRange, shifts: WorkMatrix): void {
  const { t: h, kernels } = form;
  const [{ context, rows: n }, { lo, hi }, bulges] = [h, block, shifts.cols / 2];
  const length = BULGE_SPACING * (bulges - 1);
  const [steps, line] = [hi - lo - 1 + length, CACHE_LINE / context.precision];
  // GEMM work is minimal when the chain fills half of its window.
  const order = 16 * Math.ceil((2 * BULGE_SPACING * bulges) / 16);
  for (let from = 0; from < steps;) {
    const first = lo + Math.max(0, from - length);
    const end = Math.min(hi, first + order);
    const [to, m] = [end === hi ? steps : end - lo - 2, end - first];
    context.withScope(() => {
      const u = allocateZeros(context, m, m).setDiagonal();
      kernels.chase({ n, lo, hi, first, end, from, to, bulges, m, shifts, h, z: u });
      applyOutside(form, block, first, u, first - (first % line));
    });
    from = to;
  }
}

/** Chases chains of small bulges, a window at a time, after Braman, Byers and Mathias (2002) (laqr5). */
export function runMultishiftSweep(form: SchurForm, block: IndexRange, shifts: WorkMatrix): void {
  const bulges = shifts.cols / 2;
  const bulgesPerChain = Math.ceil(bulges / Math.ceil(bulges / MAX_CHAIN_BULGES));
  for (let done = 0; done < bulges; done += bulgesPerChain) {
    chaseChain(form, block, shifts.submatrix(0, 2 * done, 2, 2 * Math.min(bulgesPerChain, bulges - done)));
  }
}
