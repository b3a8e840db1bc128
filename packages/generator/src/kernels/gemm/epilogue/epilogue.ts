/**
 * Accumulates the sums of each depth panel into C, for every driver. The first panel applies beta, later panels add to
 * C, and the last is followed by `postOpSteps`. A single panel is both first and last.
 */
import {
  type Arguments,
  declareConst,
  defineFunction,
  emitCall,
  emitChunkLoop,
  emitFor,
  emitIf,
  selectRecord,
} from "../../../ir/builder.ts";
import {
  all,
  any,
  type Bool,
  bool,
  type Int,
  int,
  isNonzero,
  not,
  type Ptr,
  real,
  scale,
  select,
} from "../../../ir/values.ts";
import type { KernelSet } from "../../../specs/kernel-set.ts";
import type { View } from "../../common/matrix-view.ts";
import type { JobDescription } from "../description.ts";
import { type Job, readFields, readOperand } from "../job.ts";
import { canAddBias, type Output } from "../microkernels/tile.ts";
import { definePostOp } from "./post-ops.ts";
import { defineUpdate, type Factor, type updateParameters } from "./update.ts";

/** A range of the depth axis. */
export interface Panel {
  start: Int;
  depth: Int;
  isFirst: Bool;
  isLast: Bool;
}

export function createPanel({ k }: Job, start: Int, depth: Int): Panel {
  return { start, depth, isFirst: start.equals(0), isLast: start.plus(depth).equals(k) };
}

export function forEachPanel(job: Job, body: (panel: Panel) => void): void {
  emitChunkLoop(["p", "depth"], job.k, job.kc, (start, depth) => body(createPanel(job, start, depth)));
}

/** A rectangle of C, identified by its first element. */
export interface Region {
  batchIndex: Int;
  i: Int;
  j: Int;
  rows: Int;
  cols: Int;
}

/** A buffer of sums, separate from C, with interleaved parts and contiguous rows. */
const sumsParameters = { pointer: "ptr", columnStride: "int" } as const;
export type SumsBuffer = Arguments<typeof sumsParameters>;

export const ONE: Factor = { re: real(1), im: real(0) };

/** `to = alpha*from + beta*to`. */
type Update = (args: Arguments<typeof updateParameters>) => void;

interface PostOpStep {
  isEnabled(job: JobDescription): Bool;
  emit(job: Job, region: Region, routines: { update: Update; applyPostOps: ReturnType<typeof definePostOp> }): void;
}

/** The steps applied to a region after its last panel, in order. A step added here runs in every driver. */
const postOpSteps: PostOpStep[] = [
  {
    isEnabled: ({ biasMode }) => biasMode.equals(1),
    emit: ({ bias, c }, { batchIndex, i, j, rows, cols }, { update }) =>
      update({
        from: bias.getView(batchIndex, i, j),
        to: c.getView(batchIndex, i, j),
        rows,
        cols,
        alpha: ONE,
        beta: ONE,
      }),
  },
  {
    isEnabled: ({ hasPostOp }) => hasPostOp,
    emit({ handle, bias, biasMode, c }, { batchIndex, i, j, rows, cols }, { applyPostOps }) {
      emitCall(applyPostOps, {
        job: handle,
        c: c.getView(batchIndex, i, j),
        scales: bias.getView(batchIndex, i, j),
        scaled: biasMode.equals(2),
        rows,
        cols,
      });
    },
  },
];

export const hasPostOpSteps = (job: JobDescription): Bool => any(...postOpSteps.map((step) => step.isEnabled(job)));

/** Returns the kernel output that stores unscaled sums in a buffer, for `accumulateIntoC`. */
export const createBufferOutput = (sums: SumsBuffer): Output => ({
  c: { ...sums, imagOffset: int(0) },
  alpha: ONE,
  beta: real(0),
});

/** Returns a function from a tile's address to the kernel output that updates C directly for `panel`. */
export function createDirectOutput(job: Job, panel: Panel): (pointer: Ptr) => Output {
  const imagOffset = declareConst("cImag", select(job.isCPlanar, job.c.imagOffset, int(0)));
  const beta = declareConst("beta", select(all(panel.isFirst, job.betaSummands.notEquals(0)), job.betaRe, real(1)));
  return (pointer) => ({
    c: { pointer, imagOffset, columnStride: job.c.columnStride },
    alpha: { re: job.alphaRe, im: job.alphaIm },
    beta,
  });
}

/**
 * With a single panel and beta 0, the bias can replace the old C under a beta of 1. The kernels then add it with
 * identical bits, which saves a pass over C. Returns the adjusted job, and the operand that beta multiplies.
 */
export function substituteBiasForC(set: KernelSet, originalJob: Job): { job: Job; old: View & { batchStride: Int } } {
  const { bias, c } = originalJob;
  const isFirstAndLast = all(
    originalJob.kc.greaterOrEqual(originalJob.k),
    originalJob.betaSummands.notEquals(0),
    not(isNonzero(originalJob.betaRe)),
  );
  const hasLayoutOfC = all(c.hasDenseRows, bias.hasDenseRows, not(bias.conjugated));
  const biasReplacesC = declareConst(
    "biasReplacesC",
    all(canAddBias(set), originalJob.biasMode.equals(1), isFirstAndLast, hasLayoutOfC),
  );
  const [biasView, cView] = [bias, c].map((operand) => ({
    pointer: operand.getView(0, 0, 0).pointer,
    columnStride: operand.columnStride,
    batchStride: operand.batchStride,
  }));
  return {
    job: {
      ...originalJob,
      ...selectRecord(
        "originalJob",
        biasReplacesC,
        { biasMode: int(0), betaRe: real(1) },
        { biasMode: originalJob.biasMode, betaRe: originalJob.betaRe },
      ),
    },
    old: { ...c.getView(0, 0, 0), ...selectRecord("old", biasReplacesC, biasView, cView) },
  };
}

export interface Epilogue {
  /** Accumulates a panel's sums into every summand of C. */
  accumulateIntoC(job: Job, region: Region, panel: Panel, sums: SumsBuffer): void;
  /** Applies `postOpSteps` to a region whose panels have all been accumulated. */
  applyPostOps(job: Job, region: Region): void;
  update: Update;
}

export function createEpilogue(set: KernelSet): Epilogue {
  const updateKernel = defineUpdate(set);
  const update: Update = (args) => emitCall(updateKernel, args);
  const routines = { update, applyPostOps: definePostOp(set) };

  const parameters = { job: "job", c: "ptr", sums: sumsParameters, rows: "int", cols: "int", isFirst: "bool" } as const;
  const accumulateIntoC = defineFunction(
    "accumulate_into_c",
    "Accumulates a panel's sums into each summand of C.",
    parameters,
    (args) => {
      const job = readFields(args.job);
      const c = readOperand(set, args.job, "c", args.c);
      const from: View = { ...args.sums, imagOffset: int(1), rowStride: int(set.parts), conj: bool(false) };
      emitFor("summand", [0, c.summands], (summand) => {
        const appliesBeta = declareConst("isFresh", all(args.isFirst, summand.lessThan(job.betaSummands)));
        const alpha = {
          re: scale(job.alphaRe, c.summandSigns(summand)),
          im: scale(job.alphaIm, c.summandSigns(summand)),
        };
        const beta = selectRecord("beta", appliesBeta, { re: job.betaRe, im: job.betaIm }, ONE);
        update({
          from,
          to: c.getViewAt(args.c.offset(c.summandOffsets(summand))),
          rows: args.rows,
          cols: args.cols,
          alpha,
          beta,
        });
      });
    },
  );

  return {
    update,
    accumulateIntoC: (job, { batchIndex, i, j, rows, cols }, { isFirst }, sums) =>
      emitCall(accumulateIntoC, {
        job: job.handle,
        c: job.c.getView(batchIndex, i, j).pointer,
        sums,
        rows,
        cols,
        isFirst,
      }),
    applyPostOps(job, region) {
      for (const step of postOpSteps) emitIf(step.isEnabled(job), () => step.emit(job, region, routines));
    },
  };
}
