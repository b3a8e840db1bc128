/** Scratch space with one system per lane, and procedures that operate on it. Every matrix element here is a vector. */
import { declareConst, emitFor, emitIfChain } from "../../../ir/builder.ts";
import { any, type Bool, type Int, type IntLike, int, type Ptr, select } from "../../../ir/values.ts";
import { type LinalgTarget, memoizePerTarget } from "../../../specs/linalg-target.ts";
import { MatrixView } from "../../common/matrix-view.ts";
import {
  defineProcedure,
  type ProcedureArguments,
  type ProcedureParameters,
  type ProcedureSignature,
} from "../procedure.ts";
import { GROWTH_VECTOR_COUNT, MAX_COMPACT_WIDTH } from "./methods.ts";

/** Returns the orders for which loop overhead exceeds the arithmetic. Each has fully unrolled procedures. */
const getUnrolledOrders = ({ isa }: LinalgTarget): number[] => (isa.compact ? [] : [2, 3, 4]);

/**
 * Returns the number of systems stored together. Unrolled procedures process several vectors of them, so that their
 * divisions overlap.
 */
export function getBatchWidth(target: LinalgTarget, n: Int): Int {
  const isUnrolled = any(...getUnrolledOrders(target).map((order) => n.equals(order)));
  return select(isUnrolled, int(MAX_COMPACT_WIDTH), int(target.lanes));
}

export interface CompactSystems {
  n: Int;
  cols: Int;
  matrix: MatrixView;
  rhs: MatrixView;
  /** One column. */
  pivots: MatrixView;
  /** Scratch rows for the growth test. */
  vectors: MatrixView;
  outcomes: Ptr;
  nonFinite: Ptr;
}

/** The outcomes, the flag, the pivots, the matrix, the right-hand side and the growth test's vectors. */
export const countCompactEntries = (n: Int, cols: Int): Int =>
  n.times(n.plus(cols).plus(1 + GROWTH_VECTOR_COUNT)).plus(2);

export function layOutCompactSystems(
  { parts }: LinalgTarget,
  start: Ptr,
  n: Int,
  cols: Int,
  width: Int,
): CompactSystems {
  const step = declareConst("step", width.times(parts));
  const createView = (entryOffset: IntLike, length: IntLike): MatrixView =>
    new MatrixView(
      declareConst("origin", start.offset(step.times(entryOffset))),
      declareConst("row", step.times(length)),
      step,
      width,
    );
  const [pivots, matrix, rhs] = [
    createView(2, 1),
    createView(n.plus(2), n),
    createView(n.times(n.plus(1)).plus(2), cols),
  ];
  const vectors = createView(n.times(n.plus(cols).plus(1)).plus(2), n);
  return { n, cols, matrix, rhs, pivots, vectors, outcomes: start, nonFinite: start.offset(step) };
}

const common = { batchSize: "int", n: "int", cols: "int", start: "ptr" } as const;
export type CompactArguments = ProcedureArguments<typeof common>;

/** Defines a procedure whose body processes one vector of systems, starting at offset `lane` within each element. */
export function defineCompactProcedure<const K extends ProcedureSignature>(
  name: string,
  summary: string,
  kinds: K,
  body: (target: LinalgTarget, systems: CompactSystems, args: ProcedureParameters<K>, lane: Int) => void,
): (target: LinalgTarget) => (batchArguments: CompactArguments, args: ProcedureArguments<K>) => void {
  return memoizePerTarget((target) => {
    const defineForOrder = (order?: number) =>
      defineProcedure(`${name}${order ?? ""}`, summary, { ...common, ...kinds } as ProcedureSignature, (args) => {
        const { batchSize, n, cols, start } = args as ProcedureParameters<typeof common>;
        const emitForLane = (lane: Int): void => {
          const width = int(order ? MAX_COMPACT_WIDTH : target.lanes);
          body(
            target,
            layOutCompactSystems(target, start.offset(lane), int(order ?? n), cols, width),
            args as ProcedureParameters<K>,
            lane,
          );
        };
        if (order) emitFor("lane", [0, batchSize, target.lanes], emitForLane);
        else emitForLane(int(0));
      });
    const routines = [...getUnrolledOrders(target), undefined].map((order) => ({ order, call: defineForOrder(order) }));
    return (batchArguments, args) =>
      emitIfChain(
        ...routines.map(({ order, call }): [Bool | boolean, () => void] => [
          order ? int(batchArguments.n).equals(order) : true,
          () => call({ ...batchArguments, ...args }),
        ]),
      );
  });
}
