/** Merges two solved halves, for both the eigenvalue and the singular value problem (laed1, lasd1). */
import { allocateMatrix } from "../core/allocation.ts";
import type { Band } from "./band.ts";
import type { Basis } from "./basis.ts";
import { SecularEquation } from "./secular.ts";

/** The halves in which a column has nonzero elements. */
const UPPER = 1;
const LOWER = 2;
const BOTH = UPPER | LOWER;

/** Columns `from` to `to`, with the weights z. The lower half starts at row `split`. */
export class Merge {
  private readonly band: Band;
  private readonly z: number[];
  private readonly from: number;
  private readonly split: number;
  private readonly to: number;
  /** The columns that remain after deflation, in ascending order of d, and the halves of each. */
  private readonly kept: number[] = [];
  private readonly halves: number[] = [];

  constructor(band: Band, z: number[], from: number, split: number, to: number) {
    this.band = band;
    this.z = z;
    this.from = from;
    this.split = split;
    this.to = to;
  }

  /**
   * A column deflates if its weight is negligible, or if a rotation can transfer its weight to a close neighbour
   * (laed2).
   */
  deflate(order: number[], negligible: number, bases: Basis[]): void {
    const { z, from, kept, halves } = this;
    const { d, tolerance } = this.band;
    for (const j of order) {
      const weight = z[j - from];
      if (Math.abs(weight) <= negligible) continue;
      let half = j < this.split ? UPPER : LOWER;
      if (kept.length > 0) {
        const i = kept[kept.length - 1];
        const other = z[i - from];
        const squares = weight * weight + other * other;
        const gap = d[j] - d[i];
        if (Math.abs(gap * weight * other) <= tolerance * squares) {
          const r = Math.sqrt(squares);
          const s = other / r;
          for (const basis of bases) basis.rotate(j, i, weight / r, s);
          z[j - from] = r;
          d[i] += gap * s * s;
          d[j] -= gap * s * s;
          kept.pop();
          half |= halves.pop() as number;
        }
      }
      kept.push(j);
      halves.push(half);
    }
    for (const basis of bases) basis.flush();
  }

  /**
   * Adds the singular value problem's pole at zero, which cannot be deflated, and separates the other poles from it.
   */
  addZeroPole(column: number): void {
    const { d, tolerance } = this.band;
    if (this.kept.length > 0) d[this.kept[0]] = Math.max(d[this.kept[0]], tolerance);
    this.kept.unshift(column);
    this.halves.unshift(BOTH);
  }

  /**
   * Computes the values and vectors of the remaining columns, and moves them first. Only a singular value problem has
   * `left` vectors.
   */
  solveMerged(right: Basis, left?: Basis): void {
    if (this.kept.length > 0) right.vectors.context.withScope(() => this.solve(right, left));
  }

  private solve(right: Basis, left: Basis | undefined): void {
    const { band, from, kept, halves } = this;
    const [{ d }, { context }, k] = [band, right.vectors, kept.length];
    const poles = kept.map((j) => d[j]);
    const weights = kept.map((j) => this.z[j - from]);
    const secular = new SecularEquation(context.forDType("float64"), poles, weights, left !== undefined, band.epsilon);

    // Grouping the columns by their halves lets the products skip the zeros.
    const grouped: number[] = [];
    const ends = [UPPER, BOTH, LOWER].map((half) => {
      for (let i = 0; i < k; i++) if (halves[i] === half) grouped.push(i);
      return grouped.length;
    });
    const moves = this.listColumnMoves();
    const update = (basis: Basis, end: number): void => {
      const mixing = secular.computeVectors(grouped, basis === left, context);
      const [all, upper] = [basis.vectors.submatrix(from, 0, end - from), this.split - from];
      const old = allocateMatrix(context, all.rows, k);
      const { data } = context;
      const copyColumn = (source: number, target: number): unknown =>
        data.copyWithin(target, source, source + all.rows);
      for (let i = 0; i < k; i++) copyColumn(all.getOffset(0, kept[grouped[i]]), old.getOffset(0, i));
      for (const [source, target] of moves) copyColumn(all.getOffset(0, source), all.getOffset(0, target));
      const multiply = (row: number, rows: number, first: number, last: number): unknown =>
        all
          .submatrix(row, from, rows, k)
          .setProduct(
            old.submatrix(row, first, rows, last - first),
            mixing.submatrix(0, first, k, last - first).adjoint,
          );
      multiply(0, upper, 0, ends[1]);
      multiply(upper, all.rows - upper, ends[0], k);
    };
    context.withScope(() => update(right, left ? Math.min(this.to + 1, d.length) : this.to));
    if (left) update(left, this.to);

    for (const [source, target] of moves) d[target] = d[source];
    for (let i = 0; i < k; i++) d[from + i] = secular.getValue(i);
  }

  /** Pairs each deflated column among the first k with a remaining column beyond them, whose position it can take. */
  private listColumnMoves(): [source: number, target: number][] {
    const { from, kept } = this;
    const vacated = kept.filter((j) => j >= from + kept.length);
    if (vacated.length === 0) return [];
    const isKept = new Set(kept);
    let source = from;
    return vacated.map((target) => {
      while (isKept.has(source)) source++;
      return [source++, target];
    });
  }
}
