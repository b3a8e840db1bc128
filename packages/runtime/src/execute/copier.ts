/**
 * Copies between two of the caller's matrices: with the copy driver if the kernels can access both, otherwise in
 * JavaScript.
 */

import { type Binding, type EngineContext, getThreadLimit, type Program } from "../backends/backend.ts";
import { elementTypes, type ScalarArray } from "../matrix/arrays.ts";
import { getConverter, type ScalarConverter } from "../matrix/coding.ts";
import { type CopyAxis, copyInTiles, mergeCopyAxes } from "../matrix/copy.ts";
import { getElementStride } from "../plan/gemm/methods.ts";
import { BIAS, C, type Format, REAL, scalarKinds } from "../plan/problem.ts";
import { type CopyRegion, createCopySchedule, SOURCE_AND_TARGET } from "../plan/product/copy.ts";

const SHORT_RUN = 1024;
const ZERO_SOURCE = new Float64Array(1);

const negate: ScalarConverter = (x) => -x;
const hasImag = ({ dtype }: Format): boolean => elementTypes[dtype].parts === 2;

/** The most elements that an in-place permutation moves among themselves, which bounds its temporary buffer. */
const MAX_PERMUTED_ELEMENTS = 16384;

/**
 * If the axes whose strides differ are reversed or exchanged with each other, returns the distance between the first
 * elements at which the source and the target are the same set.
 */
function findPermutationShift({ from, to, axes }: CopyRegion): number | undefined {
  const permuted = axes.filter((axis) => axis.length > 1 && axis.from !== axis.to);
  const [source, target] = (["from", "to"] as const).map((side) => ({
    key: String(permuted.map((axis) => [axis.length, Math.abs(axis[side])]).sort()),
    lowest: permuted.reduce((sum, axis) => sum + Math.min(0, (axis.length - 1) * axis[side]), 0),
  }));
  const isSmall = permuted.reduce((size, { length }) => size * length, 1) <= MAX_PERMUTED_ELEMENTS;
  return isSmall && source.key === target.key ? from + source.lowest - to - target.lowest : undefined;
}

/** Except in `tryPermuteInPlace`, the source must not overlap the target. It must be real if the target is. */
export class Copier {
  private readonly from: Format;
  private readonly to: Format;
  private readonly context: EngineContext;
  /** Offsets and strides are in scalars. */
  private readonly regions: CopyRegion[];
  private readonly negates: boolean;
  private readonly convert: ScalarConverter | undefined;
  /** Whether the JavaScript path copies both parts of an element together. */
  private readonly copiesPairs: boolean;
  private readonly loops: CopyAxis[][];
  private readonly usesKernels: boolean;
  /** If the copy can permute elements in place: the target's offset minus the source's at which it does, in scalars. */
  private readonly permutationShift: number | undefined;
  /** For disjoint matrices, and for a permutation in place. */
  private readonly programs: Program[] = [];

  /** With fewer than `minKernelElements` elements, it never plans a kernel call. */
  constructor(from: Format, to: Format, regions: CopyRegion[], context: EngineContext, minKernelElements: number) {
    const [fromUnit, toUnit] = [getElementStride(from), getElementStride(to)];
    const sizes = regions.map(({ axes }) => axes.reduce((size, { length }) => size * length, 1));
    this.from = from;
    this.to = to;
    this.context = context;
    this.regions = regions
      .filter((_, index) => sizes[index] > 0)
      .map((region) => ({
        from: region.from * fromUnit,
        to: region.to * toUnit,
        axes: region.axes.map(({ length, from, to }) => ({ length, from: from * fromUnit, to: to * toUnit })),
      }));
    this.negates = (from.conj && hasImag(from)) !== to.conj;
    this.copiesPairs = fromUnit === 2 && toUnit === 2 && !this.negates;
    this.loops = this.regions.map(({ axes }) =>
      mergeCopyAxes([...axes, { length: this.copiesPairs ? 2 : 1, from: 1, to: 1 }]),
    );
    // The engine's native copy of a single run is fastest, unless the run is so short that the overlap test dominates.
    const isOneRun = this.loops.every((loops) => loops.length === 1 && loops[0].from === 1 && loops[0].to === 1);
    const isLarge = sizes.reduce((sum, size) => sum + size, 0) >= minKernelElements;
    const isShort = sizes[0] < SHORT_RUN && context.backend.accessesCallerArrays;
    const [x, y] = [elementTypes[from.dtype], elementTypes[to.dtype]];
    const isSameFloat = from.dtype === to.dtype && to.dtype === y.accumulatorType && y.accumulatorType !== "int32";
    const convertsHalves = x.accumulatorType === "float32" && y.accumulatorType === "float32" && x.bytes !== y.bytes;
    this.usesKernels = isLarge && (convertsHalves || (isSameFloat && (!isOneRun || this.negates || isShort)));
    this.convert = getConverter(from.dtype, to.dtype);
    if (this.usesKernels && isSameFloat && from.planar === to.planar && regions.length === 1)
      this.permutationShift = findPermutationShift(this.regions[0]);
  }

  private compile(isPermutation: boolean): Program {
    const { backend, overrides } = this.context;
    const options = { sets: backend.sets, threads: getThreadLimit(this.context), overrides };
    return backend.compile(createCopySchedule(this.from, this.to, this.regions, options, isPermutation));
  }

  private tryRunKernels(from: Binding, to: Binding, overlapChecked: boolean, isPermutation = false): boolean {
    const { backend } = this.context;
    const [alpha, beta] = [scalarKinds[REAL], scalarKinds[REAL]];
    const call = { a: from, b: from, c: to, bias: from, alpha, beta, postOp: undefined, scale: undefined };
    const arena = backend.findArena?.(call, [C, BIAS]);
    if (!backend.accessesCallerArrays && arena?.bufferMask !== SOURCE_AND_TARGET) return false;
    const index = Number(isPermutation);
    this.programs[index] ??= this.compile(isPermutation);
    return arena ? arena.tryRun(this.programs[index], call) : this.programs[index].run(call, overlapChecked);
  }

  /**
   * The addon compares addresses faster than JavaScript can read them. Returns false, without writing `to`, if the
   * arrays may overlap.
   */
  tryRunIfDisjoint(from: Binding, to: Binding): boolean {
    return this.usesKernels && this.context.backend.accessesCallerArrays && this.tryRunKernels(from, to, false);
  }

  /** Returns false, without writing `to`, unless the kernels can run the copy as a permutation within one array. */
  tryPermuteInPlace(from: Binding, to: Binding): boolean {
    const shift = (to.offset - from.offset) * getElementStride(this.to);
    const isPermutation = from.data === to.data && from.imag === to.imag && shift === this.permutationShift;
    return isPermutation && this.tryRunKernels(from, to, true, true);
  }

  run(from: Binding, to: Binding): void {
    if (this.usesKernels && this.tryRunKernels(from, to, true)) return;
    const [fromUnit, toUnit] = [getElementStride(this.from), getElementStride(this.to)];
    for (let index = 0; index < this.regions.length; index++) {
      const [region, loops] = [this.regions[index], this.loops[index]];
      const [fromOffset, toOffset] = [from.offset * fromUnit + region.from, to.offset * toUnit + region.to];
      copyInTiles(from.data, fromOffset, to.data, toOffset, loops, this.convert);
      if (this.copiesPairs || !hasImag(this.to)) continue;
      const copyImaginaryParts = (source: ScalarArray, offset: number, axes: CopyAxis[]): void =>
        copyInTiles(source, offset, to.imag ?? to.data, toOffset + toUnit - 1, axes, this.negates ? negate : undefined);
      if (hasImag(this.from)) copyImaginaryParts(from.imag ?? from.data, fromOffset + fromUnit - 1, loops);
      else
        copyImaginaryParts(
          ZERO_SOURCE,
          0,
          loops.map((axis) => ({ ...axis, from: 0 })),
        );
    }
  }
}
