import type { OperandName } from "../../../abi/job.ts";
import {
  declareConst,
  declareVariable,
  defineFunction,
  emitCall,
  emitChunkLoop,
  emitFor,
  emitIf,
  emitWhile,
  range,
  selectRecord,
} from "../../../ir/builder.ts";
import { all, any, type Int, type IntLike, int, isNonzero, type Ptr, select } from "../../../ir/values.ts";
import { prefetchL2 } from "../../../ir/vector.ts";
import type { KernelSet } from "../../../specs/kernel-set.ts";
import { CACHE_LINE } from "../../../specs/target.ts";
import { type CompactCopy, createCompactView, defineCompactCopy } from "../../common/compact-batch.ts";
import { getElementPointer, type View, viewParameters } from "../../common/matrix-view.ts";
import { createFullSpan, loadParts } from "../../common/spans.ts";
import { createBufferOutput, createDirectOutput, createPanel, hasPostOpSteps, ONE } from "../epilogue/epilogue.ts";
import type { Job, JobOperand } from "../job.ts";
import { accumulate, createPlaneLoader, createZeroTile, outputParameters, storeTile } from "../microkernels/tile.ts";
import type { Driver } from "./driver.ts";

/** The maximum number of elements in one A, B and C together. */
const MAX_ELEMENTS = 1024;
/** The compact copy of a group shares L1 with the source matrices. */
const GROUP_BYTES = 12 * 1024;

/** Returns the number of vectors per tile that gives four independent accumulators. */
const getKernelHeight = ({ parts }: KernelSet): number => 4 / parts;

const countElements = ({ m, n, k }: Pick<Job, "m" | "n" | "k">): Int => m.plus(n).times(k).plus(m.times(n));

/**
 * Returns the matrices per group, and the row pitch in scalars. The pitch is an odd number of cache lines, to avoid
 * cache set conflicts.
 */
function getGroupLayout(set: KernelSet, job: Job): { size: Int; pitch: Int } {
  const [tile, line] = [getKernelHeight(set) * set.lanes, CACHE_LINE / set.precision];
  const capacity = int(GROUP_BYTES / (set.precision * set.parts)).divFloor(countElements(job));
  const size = declareConst(
    "group",
    declareConst("capacity", capacity.roundDown(tile).max(tile)).min(job.batchSize.roundUp(tile)),
  );
  return {
    size,
    pitch: declareConst(
      "pitch",
      size
        .plus(line - 1)
        .roundDown(2 * line)
        .plus(line),
    ),
  };
}

const parameters = {
  a: viewParameters,
  b: viewParameters,
  depth: "int",
  count: "int",
  ...outputParameters,
} as const;

function defineLanewiseKernel(set: KernelSet) {
  const [{ lanes, parts }, height] = [set, getKernelHeight(set)];
  const [round] = set.arithmetic.rounds;
  return defineFunction("lanewise", "One element of C, in each of `count` lanes.", parameters, (args) =>
    emitFor("t", [0, args.count, height * lanes], (t) => {
      const tile = createZeroTile(round, height, 1);
      const [a, b, remainingDepth] = [
        declareVariable("x", args.a.pointer.offset(t)),
        declareVariable("y", args.b.pointer.offset(t)),
        declareVariable("remainingDepth", args.depth),
      ];
      emitWhile(remainingDepth.greaterOrEqual(1), () => {
        for (const v of range(height)) {
          const createReader =
            (pointer: Ptr, { imagOffset }: View) =>
            () =>
              createPlaneLoader(loadParts(createFullSpan(set), parts, pointer.offset(v * lanes), imagOffset));
          accumulate(round, [tile[v]], createReader(a, args.a), createReader(b, args.b));
        }
        a.set(a.offset(args.a.columnStride));
        b.set(b.offset(args.b.columnStride));
        remainingDepth.set(remainingDepth.minus(1));
      });
      const spans = tile.map(() => createFullSpan(set));
      storeTile(set, tile, spans, lanes, { ...args, c: { ...args.c, pointer: args.c.pointer.offset(t) } });
    }),
  );
}

/**
 * For a batch of products that are too small to fill a vector, in any layout. A group is read completely before any of
 * it is written, so C may alias A or B.
 */
export const gatheredDriver: Driver = {
  summary: "Gathers a batch into compact layout, one matrix per lane, and multiplies it.",
  accepts: (set, job) =>
    all(
      all(
        set.inPlace,
        set.lanes.greaterOrEqual(2),
        job.a.isStrided,
        job.b.isStrided,
        job.c.isStrided,
        job.kc.greaterOrEqual(job.k),
      ),
      // Each dimension is also tested separately, because their products could overflow.
      all(...[job.m, job.n, job.k, countElements(job)].map((size) => size.lessThan(MAX_ELEMENTS + 1))),
    ),
  // The workspace holds A, B, C, the bias and the unscaled sums.
  getWorkspaceSize: (set, job) =>
    getGroupLayout(set, job)
      .pitch.times(set.parts)
      .times(countElements(job).plus(job.m.times(job.n).times(2))),
  run({ set, epilogue }, job) {
    const { m, n, k } = job;
    const [gatherKernel, scatterKernel, multiply] = [
      defineCompactCopy(set, true),
      defineCompactCopy(set, false),
      defineLanewiseKernel(set),
    ];
    const { size, pitch } = getGroupLayout(set, job);
    const shapes = { a: [m, k], b: [n, k], c: [m, n], bias: [m, n] };
    const nextFree = declareVariable("nextFree", job.workspacePointer);
    const [a, b, c, bias, sums] = (["a", "b", "c", "bias", "c"] as const).map((name) => {
      const [rows, cols] = shapes[name];
      const view = createCompactView(
        set,
        job[name].getView(0, 0, 0),
        [rows, cols],
        declareConst(`${name}Lanes`, nextFree),
        pitch,
      );
      nextFree.set(nextFree.offset(rows.times(cols).times(set.parts).times(pitch)));
      return view;
    });
    const views = { a, b, c, bias };

    // The epilogue sees each row of C as one matrix of a batch, whose rows are the lanes.
    const createLaneView = (view: View) => (i: IntLike, lane: IntLike, j: IntLike) => ({
      ...view,
      pointer: getElementPointer(view, i, j).offset(lane),
      rowStride: int(1),
    });
    const withCompactView = (operand: JobOperand, view: View): JobOperand => ({
      ...operand,
      getView: createLaneView(view),
    });
    const inWorkspace: Job = { ...job, c: withCompactView(job.c, c), bias: withCompactView(job.bias, bias) };

    const buffered = declareConst("buffered", job.hasComplexScalars);
    const readsC = any(job.betaSummands.equals(0), isNonzero(job.betaRe), isNonzero(job.betaIm));
    const directOutput = createDirectOutput(job, createPanel(job, int(0), k))(c.pointer);
    const output = selectRecord(
      "out",
      buffered,
      createBufferOutput({ pointer: sums.pointer, columnStride: sums.columnStride }),
      directOutput,
    );

    // Memory would be idle while a group is multiplied, so each element of C prefetches a fraction of the next group.
    const prefetchRanges = (["a", "b", "c"] as const).map((name) => {
      const [{ batchStride }, [rows, cols]] = [job[name], shapes[name]];
      const isDense = all(job.prefetchDistance.notEquals(0), batchStride.equals(rows.times(cols).times(set.parts)));
      return [
        job[name],
        declareConst(`${name}PrefetchSize`, select(isDense, size.times(batchStride).divFloor(m.times(n)), int(0))),
      ] as const;
    });
    const prefetchNextGroup = (group: Int, element: Int): void => {
      for (const [operand, prefetchSize] of set.intrinsics.prefetchL2 ? prefetchRanges : []) {
        const start = declareConst(
          "prefetchSize",
          operand.getView(group, 0, 0).pointer.offset(element.times(prefetchSize)),
        );
        emitFor("r", [0, prefetchSize, CACHE_LINE / set.precision], (r) => prefetchL2(start.offset(r)));
      }
    };

    emitChunkLoop(["batchIndex", "count"], job.batchSize, size, (batchIndex, count) => {
      const copyOperand = (copyKernel: CompactCopy, name: OperandName): void => {
        const [operand, [rows, cols]] = [job[name], shapes[name]];
        emitCall(copyKernel, {
          matrix: operand.getView(batchIndex, 0, 0),
          rows,
          cols,
          batchStride: operand.batchStride,
          count,
          pointer: views[name].pointer,
          pitch,
        });
      };
      // An operand that is broadcast over the batch is gathered once.
      const gatherOperand = (name: OperandName): void =>
        emitIf(any(batchIndex.equals(0), job[name].batchStride.notEquals(0)), () => copyOperand(gatherKernel, name));
      gatherOperand("a");
      gatherOperand("b");
      emitIf(job.biasMode.notEquals(0), () => gatherOperand("bias"));
      emitIf(readsC, () => copyOperand(gatherKernel, "c"));

      emitFor("i", [0, m], (i) => {
        emitFor("j", [0, n], (j) => {
          const [x, y] = [
            { ...a, pointer: getElementPointer(a, i, 0) },
            { ...b, pointer: getElementPointer(b, j, 0) },
          ];
          prefetchNextGroup(batchIndex.plus(size), i.times(n).plus(j));
          const target = { ...c, pointer: getElementPointer({ ...c, pointer: output.c.pointer }, i, j) };
          const factors = selectRecord("factors", all(set.parts === 2, job.swapped), { a: y, b: x }, { a: x, b: y });
          emitCall(multiply, { ...factors, ...output, c: target, depth: k, count });
        });
        const rows = declareConst("rows", count.roundUp(set.lanes));
        emitIf(buffered, () => {
          const [from, to] = [createLaneView(sums)(i, 0, 0), createLaneView(c)(i, 0, 0)];
          epilogue.update({ from, to, rows, cols: n, ...getFactors(job) });
        });
        emitIf(hasPostOpSteps(job), () =>
          epilogue.applyPostOps(inWorkspace, { batchIndex: i, i: int(0), j: int(0), rows, cols: n }),
        );
      });
      copyOperand(scatterKernel, "c");
    });
  },
};

const getFactors = (job: Job) => ({
  alpha: { re: job.alphaRe, im: job.alphaIm },
  beta: selectRecord("beta", job.betaSummands.notEquals(0), { re: job.betaRe, im: job.betaIm }, ONE),
});
