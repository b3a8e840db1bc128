/**
 * The secular equation f(x) = 1 + sum of z_j^2 / (p_j - x) = 0, whose poles p are the ascending d or their squares. It
 * has a root above each pole. The roots advance together, so that one kernel call evaluates f at all of them (laed4, lasd4).
 */

import { allocateMatrix, allocateZeros } from "../core/allocation.ts";
import type { LinalgContext } from "../core/context.ts";
import { decompositions } from "../core/libraries.ts";
import type { WorkMatrix } from "../core/matrix.ts";
import { Failure } from "../dispatch/failure.ts";
import { SecularRoot } from "./root.ts";

/** A root needs about four rounds. Bisection alone converges within this many. */
const MAX_ROUNDS = 400;

export class SecularEquation {
  private readonly context: LinalgContext;
  private readonly d: number[];
  private readonly squared: number;
  private readonly roots: SecularRoot[];
  /**
   * The weights for which the computed roots are exact. Vectors built from them are orthogonal, however close the roots
   * are.
   */
  private readonly exactWeights: number[];
  /** The kernels' operands. */
  private readonly poles: WorkMatrix;
  private readonly table: WorkMatrix;

  constructor(context: LinalgContext, d: number[], z: number[], squared: boolean, epsilon: number) {
    const k = d.length;
    this.context = context;
    this.d = d;
    this.squared = Number(squared);
    this.poles = allocateZeros(context, k, 2);
    this.table = allocateZeros(context, k, 6);
    const { poles, table } = this;
    const kernels = context.getKernels(decompositions);
    let total = 0;
    for (let j = 0; j < k; j++) {
      poles.set(j, 0, d[j]);
      poles.set(j, 1, z[j]);
      total += z[j] * z[j];
    }
    const getGap = (i: number): number => (d[i + 1] - d[i]) * (squared ? d[i + 1] + d[i] : 1);
    this.roots = d.map((_, i) =>
      i < k - 1
        ? new SecularRoot(i, getGap(i), getGap(i) / 2)
        : new SecularRoot(i, i > 0 ? -getGap(i - 1) : -total, total),
    );

    const active = this.roots.slice();
    for (let round = 0, count = k; count > 0; round++) {
      if (round === MAX_ROUNDS) throw new Failure("NO_CONVERGENCE");
      this.writeRoots(active, count);
      kernels.secularSums({ k, count, squared: this.squared, poles, roots: table });
      const { data } = context;
      let unfinished = 0;
      for (let i = 0; i < count; i++) {
        const root = active[i];
        const f = 1 + data[table.getOffset(i, 2)];
        if (Math.abs(f) <= 2 * epsilon * (1 + data[table.getOffset(i, 3)])) continue;
        if (round === 0) root.start(f, z);
        else if (root.improve(f, data[table.getOffset(i, 4)], data[table.getOffset(i, 5)], z, epsilon)) continue;
        active[unfinished++] = root;
      }
      count = unfinished;
    }
    this.writeRoots(this.roots, k);
    kernels.secularWeights({ k, squared: this.squared, poles, roots: table });
    this.exactWeights = d.map((_, j) => poles.get(j, 1));
  }

  private writeRoots(roots: SecularRoot[], count: number): void {
    const [{ data }, { d, table }] = [this.context, this];
    for (let i = 0; i < count; i++) {
      data[table.getOffset(i, 0)] = d[roots[i].origin];
      data[table.getOffset(i, 1)] = roots[i].offset;
    }
  }

  /** Returns the ith eigenvalue or singular value. */
  getValue(i: number): number {
    const { origin, offset } = this.roots[i];
    const pole = this.d[origin];
    return this.squared ? Math.sqrt(pole * pole + offset) : pole + offset;
  }

  /**
   * Returns each root's vector as a row of `target`'s type, with its elements in `order`. With `left`, they are left
   * singular vectors.
   */
  computeVectors(order: number[], left: boolean, target: LinalgContext): WorkMatrix {
    const { context, d, poles, exactWeights } = this;
    const k = d.length;
    const result = allocateMatrix(target, k, k);
    for (let index = 0; index < k; index++) {
      const j = order[index];
      poles.set(index, 0, d[j]);
      poles.set(index, 1, left ? d[j] * exactWeights[j] : exactWeights[j]);
    }
    context.withScope(() => {
      const vectors = target === context ? result : allocateMatrix(context, k, k);
      const anchor = left ? order.indexOf(0) : k;
      context
        .getKernels(decompositions)
        .secularVectors({ k, squared: this.squared, anchor, poles, roots: this.table, vectors });
      if (vectors === result) return;
      const [narrow, wide] = [target.data, context.data];
      for (let j = 0; j < k; j++) {
        const [from, to] = [vectors.getOffset(0, j), result.getOffset(0, j)];
        for (let i = 0; i < k; i++) narrow[to + i] = wide[from + i];
      }
    });
    return result;
  }
}
