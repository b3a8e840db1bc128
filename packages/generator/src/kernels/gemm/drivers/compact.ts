import {
  declareConst,
  declareVariable,
  defineFunction,
  emitCall,
  emitFor,
  emitIf,
  range,
  selectRecord,
} from "../../../ir/builder.ts";
import { all, type Int, int, not, type Ptr } from "../../../ir/values.ts";
import type { KernelSet } from "../../../specs/kernel-set.ts";
import { forEachSpan, isDense } from "../../common/matrix-view.ts";
import { createConjugator, createFullSpan, type LaneSpan, loadParts } from "../../common/spans.ts";
import { createDirectOutput, forEachPanel, hasPostOpSteps } from "../epilogue/epilogue.ts";
import { accumulate, createPlaneLoader, createZeroTile, outputParameters, storeTile } from "../microkernels/tile.ts";
import { prefetchRun } from "../prefetch.ts";
import type { Driver } from "./driver.ts";

const operandParameters = { pointer: "ptr", columnStride: "int", conj: "bool" } as const;
const parameters = {
  a: operandParameters,
  b: operandParameters,
  depth: "int",
  count: "int",
  prefetchDistance: "int",
  ...outputParameters,
} as const;

function defineCompactKernel(set: KernelSet) {
  const { lanes, parts } = set;
  const [[round], height] = [set.arithmetic.rounds, 4 / parts];
  return defineFunction(
    "compact_kernel",
    "Computes one element of C in each of `count` contiguous matrices.",
    parameters,
    (args) => {
      const conjugators = [args.a, args.b].map(({ conj }) => createConjugator(conj));
      const accumulateSpans = (spans: LaneSpan[], first: Int): void => {
        const tile = createZeroTile(round, spans.length, 1);
        const pointers = [args.a, args.b].map(({ pointer }) =>
          declareVariable("pointer", pointer.offset(first.times(parts))),
        );
        const createReader = (side: number, v: number) => () =>
          createPlaneLoader(
            conjugators[side](loadParts(spans[v], parts, pointers[side].offset(v * lanes * parts), "interleaved")),
          );
        const prefetchOperand = (pointer: Ptr): void =>
          prefetchRun(set, pointer.offset(args.prefetchDistance), height * lanes * parts);
        emitFor("p", [0, args.depth], () => {
          emitIf(spans.length > 1 && args.prefetchDistance.notEquals(0), () => pointers.forEach(prefetchOperand));
          for (const v of range(spans.length)) accumulate(round, [tile[v]], createReader(0, v), createReader(1, v));
          for (const [side, { columnStride }] of [args.a, args.b].entries())
            pointers[side].set(pointers[side].offset(columnStride));
        });
        const c = { pointer: args.c.pointer.offset(first.times(parts)), columnStride: int(0), imagOffset: int(0) };
        storeTile(set, tile, spans, spans[0].lanes, { ...args, c });
      };
      const end = declareConst("end", args.count.roundDown(height * lanes));
      const fullSpans = range(height).map(() => createFullSpan(set));
      emitFor("first", [0, end, height * lanes], (first) => accumulateSpans(fullSpans, first));
      forEachSpan(set, args.count.minus(end), (span, first) => accumulateSpans([span], end.plus(first)));
    },
  );
}

/** For a batch whose batch axis is the fastest axis of A, B and C, as in an element-wise product. No data is copied. */
export const compactDriver: Driver = {
  summary: "Multiplies a batch that is already in compact layout, in place.",
  accepts: (set, job) =>
    all(
      all(set.inPlace, not(job.hasComplexScalars), not(hasPostOpSteps(job)), not(job.c.conjugated)),
      ...[job.a, job.b, job.c].map(({ isStrided, batchStride, imagOffset }) =>
        all(isStrided, isDense(set.parts, { rowStride: batchStride, imagOffset })),
      ),
    ),
  getWorkspaceSize: () => int(0),
  run({ set }, job) {
    const multiply = defineCompactKernel(set);
    forEachPanel(job, (panel) => {
      const output = createDirectOutput(job, panel);
      emitFor("j", [0, job.n], (j) =>
        emitFor("i", [0, job.m], (i) => {
          const [x, y] = [job.a.getView(0, i, panel.start), job.b.getView(0, j, panel.start)];
          const factors = selectRecord("factors", all(set.parts === 2, job.swapped), { a: y, b: x }, { a: x, b: y });
          const sizes = { depth: panel.depth, count: job.batchSize, prefetchDistance: job.prefetchDistance };
          emitCall(multiply, { ...factors, ...sizes, ...output(job.c.getView(0, i, j).pointer) });
        }),
      );
    });
  },
};
