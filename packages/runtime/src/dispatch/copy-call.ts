/** Copies between validated matrices that may overlap. */

import type { Binding, EngineContext } from "../backends/backend.ts";
import { Copier } from "../execute/copier.ts";
import { OverlapTest } from "../execute/overlap-test.ts";
import { EMPTY_ARRAY } from "../matrix/arrays.ts";
import { allocateZerosLike } from "../matrix/copy.ts";
import { countElements, getCompactStrides } from "../matrix/layout.ts";
import { tracer } from "../matrix/tracing.ts";
import type { AnyMatrix } from "../matrix/types.ts";
import { getFormat } from "./describe.ts";
import { getDefaultDispatcher } from "./dispatcher.ts";

/** The element counts at which a JavaScript copy costs as much as calling the copy driver, and as planning it. */
const MIN_KERNEL_ELEMENTS = 48;
const MIN_PLANNED_ELEMENTS = 8192;

/** A copy between two layouts of the same shape. The matrices may overlap. */
export class CopyCall {
  private readonly from: AnyMatrix;
  private readonly copier: Copier | undefined;
  private readonly sharing: OverlapTest;
  /** The copies to and from a clone of a source that overlaps the target. */
  private cloneCopies: CopyCall[] | undefined;
  private readonly createCloneCopies: () => CopyCall[];

  constructor(from: AnyMatrix, to: AnyMatrix, context: EngineContext, minKernelElements = MIN_KERNEL_ELEMENTS) {
    const [source, target] = [from, to].map((matrix) => ({
      ...matrix,
      data: EMPTY_ARRAY,
      imag: matrix.imag && EMPTY_ARRAY,
      shape: [...to.shape],
    }));
    const axes = to.shape.map((length, axis) => ({ length, from: from.strides[axis], to: to.strides[axis] }));
    const threshold = context.overrides.smallBlocks ? 1 : minKernelElements;
    this.from = source;
    this.copier =
      countElements(to.shape) > 0
        ? new Copier(getFormat(from), getFormat(to), [{ from: 0, to: 0, axes }], context, threshold)
        : undefined;
    this.sharing = OverlapTest.between(source, target);
    this.createCloneCopies = () => {
      const shape = source.shape.map((length, axis) => (source.strides[axis] === 0 ? 1 : length));
      const clone = { ...source, strides: getCompactStrides(source.shape, source.strides) };
      return [
        new CopyCall({ ...source, shape }, { ...clone, shape }, context, minKernelElements),
        new CopyCall(clone, target, context, minKernelElements),
      ];
    };
  }

  /** Both bindings must be validated. */
  run(from: Binding, to: Binding): void {
    const { copier } = this;
    if (!copier || copier.tryPermuteInPlace(from, to) || copier.tryRunIfDisjoint(from, to)) return;
    if (this.sharing.classify(from, to) === "disjoint") copier.run(from, to);
    else {
      this.cloneCopies ??= this.createCloneCopies();
      const clone = allocateZerosLike(this.from);
      this.cloneCopies[0].run(from, clone);
      this.cloneCopies[1].run(clone, to);
    }
  }
}

/** Copies `from` to `to` without caching a plan. Both must be validated and have the same shape. Returns `to`. */
export function copyInto<M extends AnyMatrix>(from: AnyMatrix, to: M): M {
  if (tracer !== undefined) return tracer.recordCopy(from, to) as M;
  new CopyCall(from, to, getDefaultDispatcher().context, MIN_PLANNED_ELEMENTS).run(from, to);
  return to;
}
