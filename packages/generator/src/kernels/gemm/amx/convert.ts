/**
 * The packer of the modular method. It scales each row by a power of two, rounds to integers and packs the residues.
 * The standard packer runs first, so the later stages see a single layout and sum the squares in a fixed order.
 */
import {
  addWords,
  computeResidue,
  dotBytes,
  getExponent,
  mergeBytes,
  scaleBy,
  splatWord,
  storeStreaming,
  subWords,
  toUnsigned,
  unzipWords,
} from "../../../ir/amx.ts";
import {
  type Callable,
  declareConst,
  declareVariable,
  defineFunction,
  emitCall,
  emitChunkLoop,
  emitFor,
  emitIf,
  range,
} from "../../../ir/builder.ts";
import { type Int, int, type Ptr, real, type Vec } from "../../../ir/values.ts";
import {
  abs,
  add,
  div,
  fma,
  load,
  selectEqual,
  selectLessThan,
  splat,
  sqrt,
  store,
  sub,
  zero,
} from "../../../ir/vector.ts";
import { GROUP, LINES, WIDTH } from "../../../specs/amx.ts";
import type { KernelSet } from "../../../specs/kernel-set.ts";
import { createMicropanelLayout } from "../../../specs/micropanels.ts";
import type { ResidueSystem } from "../../../specs/moduli.ts";
import { getSubview, viewParameters } from "../../common/matrix-view.ts";
import { definePacker } from "../packing/pack.ts";
import { accumulateFiniteCheck, flagIfNaN } from "./finite.ts";
import { loadTransposedTile } from "./pack.ts";

/**
 * Returns the start of `plane` in a micropanel of the given `depth`. The row exponents are stored after the last plane.
 */
export const getPlanePointer = ({ micropanels }: KernelSet, micropanel: Ptr, depth: Int, plane: Int): Ptr =>
  micropanel.offset(depth.divCeil(GROUP).times(micropanels.a.step).times(plane));

/** The number of row vectors in the intermediate copy, which is sized for the L2 cache. */
const COPY_VECTORS = 2;

const countPlanes = ({ parts }: KernelSet, { moduli }: ResidueSystem): number => parts * moduli.length;
const getCopyStepSize = ({ lanes, parts }: KernelSet): number => COPY_VECTORS * lanes * parts;
const getTileSize = ({ lanes }: KernelSet): number => LINES * lanes;

/** Returns the converter's scratch size: one tile per plane, the intermediate copy, and the packer's overrun. */
export const getConverterScratchSize = (set: KernelSet, system: ResidueSystem, depth: Int): Int =>
  depth
    .roundUp(GROUP)
    .times(getCopyStepSize(set))
    .plus(countPlanes(set, system) * getTileSize(set) + 2 * set.lanes);

const maxVector = (x: Vec, y: Vec): Vec => selectLessThan(x, y, y, x);

/** Defines LAPACK's lassq with a power-of-two scale, so that the squares neither overflow nor underflow. */
function defineMeasure(set: KernelSet, { maxSumOfSquares }: ResidueSystem) {
  const { lanes, parts } = set;
  const parameters = { copy: "ptr", rows: "int", depth: "int", exponents: "ptr", flag: "ptr" } as const;
  return defineFunction("measure", "Computes the largest safe power-of-two scale of each row.", parameters, (args) => {
    // One accumulator per vector of a depth step keeps the dependency chains independent.
    const reduceDepth = (name: string, combine: (sum: Vec, x: Vec, index: number) => Vec): Vec[][] => {
      const sums = range(parts * COPY_VECTORS).map(() => declareVariable(name, zero));
      emitFor("offset", [0, args.depth.times(getCopyStepSize(set)), getCopyStepSize(set)], (offset) => {
        for (const [index, sum] of sums.entries())
          sum.set(combine(sum, declareConst("x", load(args.copy.offset(offset, index * lanes))), index));
      });
      return range(COPY_VECTORS).map((v) => sums.filter((_, index) => index % COPY_VECTORS === v));
    };
    const finiteChecks = range(parts * COPY_VECTORS).map(() => declareVariable("finiteChecks", zero));
    const first = reduceDepth("largest", (largest, x, index) => {
      accumulateFiniteCheck(finiteChecks[index], x);
      return maxVector(largest, declareConst("size", abs(x)));
    }).map((byPart) => {
      const largest = declareConst("peak", byPart.reduce(maxVector));
      return declareConst("first", selectEqual(largest, zero, zero, sub(zero, getExponent(largest))));
    });
    const squares = reduceDepth("squares", (sum, x, index) => {
      const scaled = declareConst("scaled", scaleBy(x, first[index % COPY_VECTORS]));
      return fma(scaled, scaled, sum);
    });
    for (const [v, byPart] of squares.entries()) {
      const sum = maxVector(declareConst("sum", byPart.reduce(add)), splat(real(1)));
      store(args.exponents.offset(v * lanes), add(first[v], getExponent(sqrt(div(splat(real(maxSumOfSquares)), sum)))));
    }
    for (const [index, sum] of finiteChecks.entries())
      flagIfNaN(sum, args.rows.minus((index % COPY_VECTORS) * lanes).min(lanes), args.flag, set);
  });
}

/**
 * Defines the reduction to residues. An integer's residue is that of the sum of its bytes, each weighted by the residue
 * of its positional value.
 */
function defineReduce(set: KernelSet, { moduli, byteWeights }: ResidueSystem) {
  const { lanes, parts, precision } = set;
  const parameters = { from: "ptr", exponents: "ptr", to: "ptr" } as const;
  return defineFunction(
    "reduce",
    "Converts four depth steps of 16 rows to one tile row per plane.",
    parameters,
    (args) => {
      const loadWords = (from: Ptr): Vec[] => {
        const [low, high] = range(LINES / lanes).map((v) =>
          declareConst(
            "whole",
            toUnsigned(scaleBy(load(from.offset(v * lanes)), load(args.exponents.offset(v * lanes)))),
          ),
        );
        return high ? [0, 1].map((odd) => declareConst("word", unzipWords(low, high, odd))) : [low];
      };
      const steps = range(4).map((p) =>
        range(parts).map((part) => loadWords(args.from.offset(p * getCopyStepSize(set) + part * COPY_VECTORS * lanes))),
      );

      for (const [index, modulus] of moduli.entries()) {
        const sumWeightedBytes = (words: Vec[], part: number): Vec => {
          const weights = byteWeights[index][part];
          // Cancels the bias added by `toUnsigned`, which is 64 in the most significant byte.
          const start = splatWord(-64 * weights[precision - 1]);
          return declareConst(
            "s",
            words.reduce((sum, word, w) => dotBytes(word, weights.slice(4 * w, 4 * w + 4), sum), start),
          );
        };
        const residues = steps.map((byPart) => {
          const [re, im] = byPart.map(sumWeightedBytes);
          const sums = im ? [addWords(re, im), subWords(re, im)] : [re];
          return sums.map((sum) => (modulus === 256 ? sum : declareConst("r", computeResidue(sum, modulus))));
        });
        for (const part of range(parts))
          store(
            args.to.offset((index * parts + part) * getTileSize(set)),
            mergeBytes(residues.map((entry) => entry[part])),
          );
      }
    },
  );
}

const parameters = {
  from: viewParameters,
  rows: "int",
  depth: "int",
  isB: "bool",
  to: "ptr",
  scratch: "ptr",
  flag: "ptr",
} as const;

/**
 * Defines the converter. The caller must emit a `fence` after it. Padding rows stay uninitialised and never affect C.
 */
export function defineConverter(set: KernelSet, system: ResidueSystem): Callable<typeof parameters> {
  const { lanes } = set;
  const [planes, step, width] = [countPlanes(set, system), getCopyStepSize(set), COPY_VECTORS * lanes];
  const copyLayout = createMicropanelLayout(width, 1, step, 1, lanes);
  const copyRows = definePacker({ ...set, standard: true, micropanels: { a: copyLayout, b: copyLayout } }, "a");
  const [measure, reduce] = [defineMeasure(set, system), defineReduce(set, system)];

  const storeTile = defineFunction(
    "emit",
    "Stores 16 tile rows in the layout of A or B.",
    { from: "ptr", to: "ptr", isB: "bool" },
    (args) =>
      emitIf(
        args.isB,
        () => {
          for (const [line, words] of loadTransposedTile(set, args.from).entries())
            storeStreaming(args.to.offset(line * lanes), words);
        },
        () =>
          emitFor("offset", [0, getTileSize(set), lanes], (offset) =>
            storeStreaming(args.to.offset(offset), load(args.from.offset(offset))),
          ),
      ),
  );

  return defineFunction("convert", `Packs the residues of up to ${WIDTH} rows.`, parameters, (args) => {
    const { depth, to, scratch, isB, flag } = args;
    const copy = declareConst("copy", scratch.offset(planes * getTileSize(set)));
    emitChunkLoop(["top", "count"], args.rows, width, (top, rows) => {
      const exponents = declareConst("exponents", getPlanePointer(set, to, depth, int(planes)).offset(top));
      emitCall(copyRows, { from: getSubview(args.from, top, int(0)), to: copy, rows, depth });
      emitFor("offset", [depth.times(step), depth.roundUp(GROUP).times(step), lanes], (offset) =>
        store(copy.offset(offset), zero),
      );
      emitCall(measure, { copy, rows, depth, exponents, flag });
      emitFor("group", [0, depth.divCeil(GROUP)], (group) =>
        emitFor("i", [0, rows, LINES], (i) => {
          emitFor("line", [0, LINES], (line) => {
            const from = copy.offset(group.times(GROUP).plus(line.times(4)).times(step), i);
            emitCall(reduce, { from, exponents: exponents.offset(i), to: scratch.offset(line.times(lanes)) });
          });
          const tile = declareConst("tile", to.offset(group.times(set.micropanels.a.step), top.plus(i).times(lanes)));
          emitFor("plane", [0, planes], (plane) =>
            emitCall(storeTile, {
              from: scratch.offset(plane.times(getTileSize(set))),
              to: getPlanePointer(set, tile, depth, plane),
              isB,
            }),
          );
        }),
      );
    });
  });
}
