/** Packers copy one tile of rows of an operand into a micropanel. `specs/micropanels.ts` defines the layout. */
import {
  type Callable,
  declareConst,
  declareVariable,
  defineFunction,
  emitFor,
  emitIf,
  emitIfChain,
  range,
} from "../../../ir/builder.ts";
import { all, type Bool, type Int, type IntLike, int, type Ptr, real, type Vec } from "../../../ir/values.ts";
import { add, mul, prefetch, splat, store, zero } from "../../../ir/vector.ts";
import type { KernelSet } from "../../../specs/kernel-set.ts";
import type { Side } from "../../../specs/micropanels.ts";
import { loadAlongDepth } from "../../common/lane-access.ts";
import { viewParameters } from "../../common/matrix-view.ts";
import { getBlockLanes } from "../../common/shuffles.ts";
import {
  type ComplexLayout,
  createConjugator,
  createFullSpan,
  createMaskedSpan,
  type LaneSpan,
  loadParts,
  type Parts,
  singleLaneSpan,
  storeParts,
} from "../../common/spans.ts";
import { getMicropanelSize, getPlaneSize } from "../micropanels.ts";
import { prefetchRun } from "../prefetch.ts";

const packParameters = { from: viewParameters, to: "ptr", rows: "int", depth: "int" } as const;

/** The prefetch distance in depth steps, for steps on different pages, which the hardware prefetcher does not cross. */
const PREFETCH_STEPS = 12;

/** Writes the rows of one depth step, starting at row `first`. */
function writeStep(
  set: KernelSet,
  side: Side,
  rows: LaneSpan,
  step: Ptr,
  first: IntLike,
  plane: Int,
  parts: Parts,
): void {
  const [re, im] = parts;
  if (set.method === "1m" && side === "a") {
    // The two columns of the real 2x2 block that multiplies by re + i*im.
    const negated: Vec = declareConst("negated", mul(splat(real(-1)), im));
    storeParts(rows, step.offset(int(first).times(2)), "interleaved", [re, im]);
    storeParts(rows, step.offset(int(first).times(2), 2 * set.mr), "interleaved", [negated, re]);
  } else {
    storeParts(rows, step.offset(first), plane, set.method === "3m" ? [re, im, add(re, im)] : parts);
  }
}

/**
 * A micropanel narrower than a vector is written with full vectors in ascending order, each overwriting the previous
 * one's overrun. A packer may therefore write up to two vectors past its micropanel.
 */
export function definePacker(set: KernelSet, side: Side): Callable<typeof packParameters> {
  const { lanes, parts } = set;
  const { width, step: stepSize } = set.micropanels[side];
  const canMask = set.intrinsics.loadMasked !== undefined;
  // The last vector of a micropanel overlaps the previous one, so that it stays within the micropanel.
  const lastStart = Math.max(0, width - lanes);

  return defineFunction(`pack_${side}`, `Packs up to ${width} rows.`, packParameters, (args) => {
    const { to, rows, depth } = args;
    const { pointer: from, imagOffset, rowStride, columnStride: step } = args.from;
    const conj = createConjugator(args.from.conj);
    const plane = declareConst("plane", getPlaneSize(set, side, depth));
    const storeElement = (span: LaneSpan, pointer: Ptr, first: IntLike, element: Parts): void =>
      writeStep(set, side, span, pointer, first, plane, conj(element));

    const packRowContiguous = (layout: ComplexLayout, unit: number): void => {
      const starts = range(Math.ceil(width / lanes)).map((v) => Math.min(v * lanes, lastStart));
      const spans = starts.map((first) =>
        canMask
          ? createMaskedSpan(set, declareConst("count", rows.minus(first).max(0).min(lanes)))
          : createFullSpan(set),
      );
      const [source, target] = [declareVariable("source", from), declareVariable("target", to)];
      emitFor("p", [0, depth], () => {
        prefetchRun(set, source.offset(step.times(PREFETCH_STEPS)), width * unit);
        for (const [v, first] of starts.entries()) {
          storeElement(
            createFullSpan(set),
            target,
            first,
            loadParts(spans[v], parts, source.offset(first * unit), layout),
          );
        }
        source.set(source.offset(step));
        target.set(target.offset(stepSize));
      });
    };

    const packDepthContiguous = (layout: ComplexLayout, unit: number, scalarCount: number): void => {
      const steps = scalarCount / unit;
      emitFor("group", [0, rows, lanes], (group) => {
        const first = declareConst("first", group.min(lastStart));
        const starts = range(Math.min(lanes, width)).map((index) =>
          declareConst("offset", first.plus(index).min(rows.minus(1)).times(rowStride)),
        );
        emitFor("block", [0, depth, steps], (block) => {
          // A partial last block is shifted back, so some steps are written twice.
          const p = declareConst("p", block.min(depth.minus(steps)));
          const [source, target] = [
            declareConst("source", from.offset(p.times(unit))),
            declareConst("target", to.offset(p.times(stepSize))),
          ];
          const elements = loadAlongDepth(
            set,
            (index) => source.offset(starts[index % starts.length]),
            layout,
            scalarCount,
          );
          for (const [index, element] of elements.entries())
            storeElement(createFullSpan(set), target.offset(index * stepSize), first, element);
        });
      });
    };

    const packStrided = (): void => {
      emitIf(((lanes > 1 && side === "a") || !set.standard) && rows.lessThan(width), () =>
        // Stale padding could hold subnormals, which some CPUs multiply slowly.
        emitFor("i", [0, getMicropanelSize(set, side, depth).minus(lanes - 1), lanes], (i) =>
          store(to.offset(i), zero),
        ),
      );
      emitFor("p", [0, depth], (p) => {
        const [source, target] = [
          declareVariable("source", from.offset(p.times(step))),
          declareConst("target", to.offset(p.times(stepSize))),
        ];
        emitFor("i", [0, rows], (i) => {
          if (set.intrinsics.prefetch) prefetch(source.offset(step.times(PREFETCH_STEPS)));
          storeElement(singleLaneSpan, target, i, loadParts(singleLaneSpan, parts, source, imagOffset));
          source.set(source.offset(rowStride));
        });
      });
    };

    /** Returns the vectorised paths for one layout, in which an element occupies `unit` scalars. */
    const listVectorPaths = (layout: ComplexLayout, unit: number): [Bool, () => void][] => {
      const isContiguous = (stride: Int): Bool =>
        all(lanes > 1, stride.equals(unit), unit === 1 || imagOffset.equals(1));
      // When the depth is shorter than a vector, packing is a large fraction of the product's cost.
      const hasShallowPath = side === "a" && set.inPlace && unit === parts && !from.narrow;
      const widths = hasShallowPath ? [...new Set([lanes, getBlockLanes(set)])] : [lanes];
      return [
        [
          all(isContiguous(rowStride), canMask || (width >= lanes && rows.equals(width))),
          () => packRowContiguous(layout, unit),
        ],
        ...widths.map((scalarCount): [Bool, () => void] => [
          all(isContiguous(step), depth.greaterOrEqual(scalarCount / unit)),
          () => packDepthContiguous(layout, unit, scalarCount),
        ]),
      ];
    };
    emitIfChain(...(parts === 2 ? listVectorPaths("interleaved", 2) : []), ...listVectorPaths(imagOffset, 1), [
      true,
      packStrided,
    ]);
  });
}
