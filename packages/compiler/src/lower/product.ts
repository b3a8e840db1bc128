/** Products of one panel, with the bits that docs/numerics.md specifies. */
import { declareConst, emitFor, range } from "@gemmsmith/generator/ir/builder";
import { bool, type Ptr, real, type Vec } from "@gemmsmith/generator/ir/values";
import { add, loadSplat, sub, zero } from "@gemmsmith/generator/ir/vector";
import { foldSums, splatFactor } from "@gemmsmith/generator/kernels/gemm/epilogue/fold";
import { accumulate, createPlaneLoader, createZeroTile } from "@gemmsmith/generator/kernels/gemm/microkernels/tile";
import { applyVariation, realArithmetic, splitArithmetic, type Term } from "@gemmsmith/generator/specs/arithmetic";
import { dtypes } from "@gemmsmith/generator/specs/dtypes";
import type { LinalgTarget } from "@gemmsmith/generator/specs/linalg-target";
import { countElements } from "@gemmsmith/runtime/matrix/layout";
import type { Complex } from "@gemmsmith/runtime/matrix/types";
import type { Operand, ProductNode } from "../graph.ts";
import { createPointer, type LaneRange, loadElements, readElements, roundScalar, storeElements } from "./access.ts";
import type { LoweredNode, LoweringContext } from "./context.ts";
import { emitCopy } from "./copy.ts";
import { defineKernel } from "./kernel.ts";
import { advancePointers, emitAxisLoop, emitLoopNest, getAxes, mergeAxes } from "./loops.ts";
import { getParts, type ProductPlan, planProduct, splitIntoBlocks } from "./product-plan.ts";

/** Above this many vector multiply-adds and stores, the ordinary call's wider vectors outweigh its overhead. */
const MAX_VECTOR_OPERATIONS = 8000;

const isZero = ({ re, im }: Complex): boolean => re === 0 && im === 0;
const getRowStride = ({ strides }: Operand): number => strides.at(-2) as number;
const getColumnStride = ({ strides }: Operand): number => strides.at(-1) as number;

/** Returns the multiply-adds of one depth step. A real operand has no terms with its imaginary part. */
function getTerms({ a, b, c, operandsSwapped }: ProductPlan): Term[] {
  const [round] = (getParts(c) === 2 ? splitArithmetic : realArithmetic).rounds;
  return applyVariation(round, { operandsSwapped, conjA: a.conj, conjB: b.conj }).filter(
    (term) => (term.a === "re" || getParts(a) === 2) && (term.b === "re" || getParts(b) === 2),
  );
}

/** Computes one matrix of the batch. `pointers` address A, B, C and the bias. */
function emitTiles(target: LinalgTarget, plan: ProductPlan, node: ProductNode, pointers: Ptr[]): void {
  const { lanes } = target;
  const { a, b, c, bias } = plan;
  const terms = getTerms(plan);
  const [alpha, beta] = [node.alpha, node.beta].map((factor) => roundScalar(factor, c.dtype));
  const depth = isZero(alpha) ? 0 : (a.shape.at(-1) as number);
  // Without terms, the fold starts at -0, or at +0 if beta is 0.
  const scale = depth > 0 ? alpha : { re: isZero(beta) ? 1 : -1, im: 0 };
  const isFoldIdentity = scale.re === 1 && scale.im === 0 && isZero(beta);
  const applyBias = (product: Vec, addend: Vec): Vec =>
    node.subtrahend === "product" ? sub(addend, product) : (node.subtrahend ? sub : add)(product, addend);

  const emitTile = (rows: number, columns: number, [aStart, bStart, cStart, biasStart]: Ptr[]): void => {
    const getRows = (x: Operand, start: Ptr, vector: number, column = 0): LaneRange => ({
      pointer: start.offset(vector * lanes * getRowStride(x), column * getColumnStride(x)),
      stride: getRowStride(x),
      count: Math.min(lanes, rows - vector * lanes),
    });
    const tile = createZeroTile(terms, Math.ceil(rows / lanes), columns);
    emitAxisLoop(
      { length: depth, strides: [getColumnStride(a), getRowStride(b)] },
      [aStart, bStart],
      ([aColumn, bRow]) =>
        accumulate(
          terms,
          tile,
          (vector) => createPlaneLoader(readElements(target, { ...a, conj: false }, getRows(a, aColumn, vector))),
          (column) => (plane) => loadSplat(bRow.offset(column * getColumnStride(b), plane === "re" ? 0 : b.imagOffset)),
        ),
    );
    const splatScalar = (name: string, { re, im }: Complex) =>
      splatFactor(name, { re: real(re), im: real(im) }, getParts(c) === 2);
    const factors = {
      alpha: splatScalar("alpha", scale),
      beta: splatScalar("beta", beta),
      readsOld: bool(!isZero(beta)),
    };
    for (const column of range(columns)) {
      for (const [vector, accumulators] of tile.entries()) {
        const destination = getRows(c, cStart, vector, column);
        const sums = Object.values(accumulators[column]);
        const folded = isFoldIdentity ? sums : foldSums(factors, sums, () => loadElements(target, c, destination));
        const addend = bias && readElements(target, bias, getRows(bias, biasStart, vector, column));
        storeElements(
          target,
          c,
          destination,
          addend ? folded.map((part, index) => applyBias(part, addend[index] ?? zero)) : folded,
        );
      }
    }
  };

  const emitBlocks = (
    length: number,
    size: number,
    strides: number[],
    starts: Ptr[],
    body: (size: number, starts: Ptr[]) => void,
  ): void => {
    for (const [blockSize, count] of splitIntoBlocks(length, size)) {
      const first = advancePointers(starts, strides, blockSize === size ? 0 : length - blockSize);
      emitAxisLoop({ length: count, strides: strides.map((stride) => stride * size) }, first, (inner) =>
        body(blockSize, inner),
      );
    }
  };
  const [m, n] = c.shape.slice(-2);
  const outputs = bias ? [c, bias] : [c];
  const rowStrides = [getRowStride(a), 0, ...outputs.map(getRowStride)];
  const columnStrides = [0, ...[b, ...outputs].map(getColumnStride)];
  emitBlocks(n, plan.tileColumns, columnStrides, pointers, (columns, panel) =>
    emitBlocks(m, plan.tileRows, rowStrides, panel, (rows, starts) => emitTile(rows, columns, starts)),
  );
}

/** Copies one matrix of A to scratch space, as planes of contiguous rows. Returns the copy. */
function packRows(target: LinalgTarget, a: Operand, start: Ptr, context: LoweringContext): Operand {
  const shape = a.shape.slice(-2);
  const paddedRows = target.lanes * Math.ceil(shape[0] / target.lanes);
  const planeLength = paddedRows * shape[1];
  const address = context.allocateScratch(planeLength * getParts(a) * target.precision);
  const packed = { ...a, shape, strides: [1, paddedRows], address, imagOffset: (getParts(a) - 1) * planeLength };
  const stored = [packed, { ...a, shape, strides: a.strides.slice(-2) }].map((x) => ({ ...x, conj: false }));
  emitCopy(target, stored, [createPointer(address), start]);
  return packed;
}

/** Overwrites the upper triangle of C with the conjugate of the lower, and makes the diagonal real. */
function emitMirror(target: LinalgTarget, c: Operand, start: Ptr): void {
  emitFor("row", [0, c.shape.at(-1) as number], (row) => {
    const getElement = (i: typeof row, j: typeof row): LaneRange => ({
      pointer: declareConst("element", start.offset(i.times(getRowStride(c)), j.times(getColumnStride(c)))),
      stride: 0,
      count: 1,
    });
    emitFor("column", [0, row], (column) => {
      const lower = loadElements(target, { ...c, conj: !c.conj }, getElement(row, column));
      storeElements(target, c, getElement(column, row), lower);
    });
    if (getParts(c) === 1) return;
    const diagonal = getElement(row, row);
    storeElements(target, c, diagonal, [loadElements(target, c, diagonal)[0], zero]);
  });
}

export function canLowerProduct({ a, b, c, bias }: ProductNode): boolean {
  const { precision, kc } = dtypes[c.dtype];
  const depth = a.shape.at(-1) as number;
  const hasSupportedTypes =
    [a, b, bias ?? c].every(({ dtype }) => dtypes[dtype].precision === precision) &&
    Math.max(getParts(a), getParts(b)) === getParts(c) &&
    getParts(bias ?? c) <= getParts(c);
  const vectors = (countElements(c.shape) * precision) / 16;
  const operations = vectors * (depth * getParts(a) * getParts(b) + 2 * getParts(c));
  return hasSupportedTypes && depth <= kc && operations <= MAX_VECTOR_OPERATIONS;
}

export function lowerProduct(node: ProductNode, context: LoweringContext): LoweredNode {
  const { a, b, c, bias } = node;
  const target = context.getTarget(c.dtype);
  const operands = bias ? [a, b, c, bias] : [a, b, c];
  return defineKernel(context, target, node, operands, (pointers) => {
    if (countElements(c.shape) === 0) return;
    const plan = planProduct(target, node);
    const batchAxes = mergeAxes(getAxes(operands).slice(0, -2));
    emitLoopNest(batchAxes, pointers, ([aStart, bStart, ...outputStarts]) => {
      const [vectorStart, broadcastStart] = plan.operandsSwapped ? [bStart, aStart] : [aStart, bStart];
      const packed = plan.packsA ? packRows(target, plan.a, vectorStart, context) : undefined;
      const starts = [packed ? createPointer(packed.address) : vectorStart, broadcastStart, ...outputStarts];
      emitTiles(target, { ...plan, a: packed ?? plan.a }, node, starts);
      if (node.isHermitian) emitMirror(target, c, outputStarts[0]);
    });
  });
}
