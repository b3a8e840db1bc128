import { allocateZeros } from "../core/allocation.ts";
import { decompositions } from "../core/libraries.ts";
import type { WorkMatrix } from "../core/matrix.ts";
import { computeProduct } from "../core/product.ts";

/** How Q is applied: to any block, as its adjoint to any block, or to the first columns of the identity. */
export type ApplyMode = "plain" | "adjoint" | "identity";

/**
 * While the reflectors and the target block each have at most this many bytes, applying one reflector at a time is
 * faster than GEMM.
 */
const UNBLOCKED_BYTES = 64 * 1024;

export const isSmall = ({ context, rows, cols }: WorkMatrix): boolean =>
  cols < 16 || rows * cols * context.precision * context.parts <= UNBLOCKED_BYTES;

/** Wider panels run GEMM faster, but spend more on their triangular factors. */
export const getPanelWidth = (count: number): number => (count <= 96 ? 16 : count <= 512 ? 32 : 64);

/** The unitary product Q of the reflectors I - tau v adjoint(v), for the columns of v. Column j is zero above row j. */
export class Reflectors {
  readonly v: WorkMatrix;
  readonly tau: WorkMatrix;
  /** Each panel's triangular factor, computed on first use. */
  private readonly factors: WorkMatrix[] = [];

  constructor(v: WorkMatrix, tau: WorkMatrix) {
    this.v = v;
    this.tau = tau;
  }

  /** Returns a copy whose later triangular factors can be freed without invalidating this one. */
  clone(): Reflectors {
    const copy = new Reflectors(this.v, this.tau);
    Object.assign(copy.factors, this.factors);
    return copy;
  }

  /**
   * Multiplies a padded block by Q, in place (unmqr). If it holds the columns of `matrixCount` matrices, each gets the
   * bits that it would have alone.
   */
  apply(c: WorkMatrix, mode: ApplyMode = "plain", matrixCount = 1): void {
    const { v, tau } = this;
    const single = matrixCount === 1 ? c : c.submatrix(0, 0, c.rows, c.cols / matrixCount);
    if (v.cols < 16 || single.cols < 4 || (isSmall(v) && isSmall(single))) {
      const adjoint = mode === "adjoint" ? 1 : 0;
      const identity = mode === "identity" ? 1 : 0;
      v.context
        .getKernels(decompositions)
        .applyReflectors({ m: c.rows, n: c.cols, k: v.cols, adjoint, identity, v, tau, c });
      return;
    }
    const width = getPanelWidth(v.cols);
    const panels = Math.ceil(v.cols / width);
    for (let step = 0; step < panels; step++) {
      const j = width * (mode === "adjoint" ? step : panels - 1 - step);
      this.applyPanel(j, Math.min(width, v.cols - j), c.submatrix(j, mode === "identity" ? j : 0), mode === "adjoint");
    }
  }

  /** Applies `count` reflectors from the jth on, as I - v t adjoint(v), to a block that starts at row j (larfb). */
  applyPanel(j: number, count: number, c: WorkMatrix, adjoint: boolean): void {
    const v = this.v.submatrix(j, j, c.rows, count);
    this.factors[j] ??= computeTriangularFactor(v, this.tau.submatrix(j, 0, count, 1));
    const t = this.factors[j];
    v.context.withScope(() =>
      c.subtractProduct(v, computeProduct(adjoint ? t.adjoint : t, computeProduct(v.adjoint, c))),
    );
  }
}

/** Returns the triangular factor t of a panel (larft). */
function computeTriangularFactor(v: WorkMatrix, tau: WorkMatrix): WorkMatrix {
  const { context, cols: k } = v;
  const t = allocateZeros(context, k, k);
  context.withScope(() =>
    context.getKernels(decompositions).triangularFactor({ k, gram: computeProduct(v.adjoint, v), tau, t }),
  );
  return t;
}
