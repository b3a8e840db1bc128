import {
  declareConst,
  declareVariable,
  defineDispatchTable,
  defineFunction,
  emitChunkLoop,
  emitFor,
  emitIf,
  range,
  type Variable,
} from "../../../ir/builder.ts";
import { all, type Bool, type Int, int, type Ptr, real, select, type Vec } from "../../../ir/values.ts";
import { add, fma, load, loadSplat, mul, prefetchL2, splat, storeFirst, sub, zero } from "../../../ir/vector.ts";
import type { KernelSet } from "../../../specs/kernel-set.ts";
import { createCursor } from "../../common/cursor.ts";
import { swapLanes } from "../../common/shuffles.ts";
import { forEachPanel } from "../epilogue/epilogue.ts";
import type { Driver } from "./driver.ts";

/**
 * The bytes of partial sums per row. This constant and `RUN_BYTES` determine the result's bits, identically on every
 * ISA.
 */
const PARTIAL_BYTES = 64;
/**
 * The partial sums are added to the row's total and reset after this many bytes, so that a single row has several
 * dependency chains.
 */
const RUN_BYTES = 1024;
/** The number of independent accumulators that saturates two FMA units. */
const CHAINS = 8;
/** The number of rows that are accumulated into C together. */
const BLOCK_ROWS = 256;

const countPartialVectors = ({ lanes, precision }: KernelSet): number => PARTIAL_BYTES / precision / lanes;
const getKernelHeight = (set: KernelSet): number =>
  set.compact ? 1 : Math.max(1, Math.min(4, CHAINS / (countPartialVectors(set) * set.parts)));

/**
 * Repeatedly adds the upper half of the partial sums to the lower half. Returns one vector per part, with the total in
 * lane 0.
 */
function reducePartialSums(set: KernelSet, vectors: Vec[]): Vec[] {
  const { lanes, parts } = set;
  const half = vectors.length / 2;
  if (half >= 1 && half * lanes >= parts) {
    const halved = range(half).map((v) => declareConst("half", add(vectors[v], vectors[half + v])));
    return reducePartialSums(set, halved);
  }
  let [multiplyRows] = vectors;
  for (let bit = lanes / 2; bit >= parts; bit /= 2)
    multiplyRows = declareConst("half", add(multiplyRows, swapLanes(set, multiplyRows, bit)));
  return lanes === 1 ? vectors : [multiplyRows, swapLanes(set, multiplyRows, 1)].slice(0, parts);
}

const parameters = {
  a: { pointer: "ptr", rowStride: "int", conj: "bool" },
  b: { pointer: "ptr", conj: "bool" },
  /** A multiple of the kernel's height. */
  rows: "int",
  scalarCount: "int",
  prefetchDistance: "int",
  sums: "ptr",
} as const;

/**
 * Complex rows stay interleaved. One accumulator bank multiplies them by B, and another by B with its parts swapped.
 * The four real products are combined with their signs at the end.
 */
function defineDotGemvKernel(set: KernelSet, name: string, height: number) {
  const [{ lanes, parts }, vectors] = [set, countPartialVectors(set)];
  return defineFunction(
    name,
    "Sums rows of A times a column, each over many lanes.",
    parameters,
    ({ a, b, ...args }) => {
      const getSign = (conj: Bool): Vec => declareConst("sign", splat(select(conj, real(-1), real(1))));
      const [aSign, bSign] = [getSign(a.conj), getSign(b.conj)];
      const combineParts = ([[rr, ii], [ri, ir] = [zero, zero]]: Vec[][]): Vec[] =>
        parts === 1 ? [rr] : [sub(rr, mul(mul(aSign, bSign), ii)), add(mul(bSign, ri), mul(aSign, ir))];
      const accumulate = (multiplyRows: Variable<"vec">, x: Vec, y: Vec): void =>
        multiplyRows.set(fma(x, y, multiplyRows));
      const end = declareConst("end", args.scalarCount.roundDown(vectors * lanes));

      emitFor("i", [0, args.rows, height], (i) => {
        const rows = range(height).map(
          (r) => createCursor(set, "row", a.pointer.offset(i.plus(r).times(a.rowStride))).pointer as Ptr,
        );
        const createAccumulators = (name: string) =>
          rows.map(() => range(parts).map(() => range(vectors).map(() => declareVariable(name, zero))));
        const running = createAccumulators("running");
        emitChunkLoop(["run", "length"], end, RUN_BYTES / set.precision, (run, length) => {
          const partial = createAccumulators("partial");
          emitFor("p", [run, declareConst("stop", run.plus(length)), vectors * lanes], (p) => {
            emitIf(set.intrinsics.prefetchL2 !== undefined && args.prefetchDistance.notEquals(0), () => {
              for (const row of rows) prefetchL2(row.offset(p, args.prefetchDistance));
            });
            for (const v of range(vectors)) {
              const x = declareConst("x", load(b.pointer.offset(p, v * lanes)));
              const banks = [
                x,
                declareConst("swappedParts", lanes > 1 ? swapLanes(set, x, 1) : load(b.pointer.offset(p, v ^ 1))),
              ];
              for (const [r, row] of rows.entries()) {
                const element = declareConst("element", load(row.offset(p, v * lanes)));
                for (const bank of range(parts)) accumulate(partial[r][bank][v], element, banks[bank]);
              }
            }
          });
          for (const [index, multiplyRows] of running.flat(2).entries())
            multiplyRows.set(add(multiplyRows, partial.flat(2)[index]));
        });
        const totals = running.map((banks) =>
          banks.map((bank) =>
            reducePartialSums(set, bank).map((multiplyRows) => declareVariable("total", multiplyRows)),
          ),
        );
        emitFor("p", [end, args.scalarCount, parts], (p) => {
          const loadElement = (from: Ptr): Vec[] =>
            range(parts).map((part) => declareConst("last", loadSplat(from.offset(p, part))));
          const x = loadElement(b.pointer);
          for (const [r, element] of rows.map(loadElement).entries())
            for (const bank of range(parts))
              for (const part of range(parts)) accumulate(totals[r][bank][part], element[part], x[part ^ bank]);
        });
        for (const [r, banks] of totals.entries())
          for (const [part, multiplyRows] of combineParts(banks).entries())
            storeFirst(args.sums.offset(i.times(parts), r * parts + part), multiplyRows);
      });
    },
  );
}

/**
 * For the "fastest" method: a depth-contiguous matrix times a vector. The summation order differs from the contract's.
 */
export const dotGemvDriver: Driver = {
  summary: "Dot-form gemv: each sum is spread over the lanes.",
  accepts: (set, { a, b, n }) =>
    all(set.hasDotGemv, n.equals(1), a.isStrided, b.isStrided, a.hasDenseColumns, b.hasDenseColumns),
  getWorkspaceSize: (set) => int(BLOCK_ROWS * set.parts),
  run({ set, epilogue }, job) {
    const height = getKernelHeight(set);
    const kernel = defineDispatchTable("dotGemvKernels", { tall: 2 }, ({ tall }) => {
      const rows = tall ? height : 1;
      return [`dot_gemv_${rows}`, (name) => defineDotGemvKernel(set, name, rows)];
    });
    emitFor("batchIndex", [0, job.batchSize], (batchIndex) =>
      emitChunkLoop(["i", "rows"], job.m, BLOCK_ROWS, (i, rows) => {
        const region = { batchIndex, i, j: int(0), rows, cols: int(1) };
        const fullRows = declareConst("fullRows", rows.roundDown(height));
        forEachPanel(job, (panel) => {
          const multiplyRows = (tall: number, first: Int, count: Int): void =>
            emitIf(count.greaterOrEqual(1), () => {
              const [a, b] = [
                job.a.getView(batchIndex, i.plus(first), panel.start),
                job.b.getView(batchIndex, 0, panel.start),
              ];
              const [scalarCount, sums] = [
                panel.depth.times(set.parts),
                job.workspacePointer.offset(first.times(set.parts)),
              ];
              kernel({ tall }, { a, b, rows: count, scalarCount, sums, prefetchDistance: job.prefetchDistance });
            });
          multiplyRows(1, int(0), fullRows);
          if (height > 1) multiplyRows(0, fullRows, rows.minus(fullRows));
          epilogue.accumulateIntoC(job, region, panel, { pointer: job.workspacePointer, columnStride: int(0) });
        });
        epilogue.applyPostOps(job, region);
      }),
    );
  },
};
