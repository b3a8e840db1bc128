import type { Linalg, Matrix } from "../library.ts";
import type { DType, Reals } from "../problem.ts";

/** Row-major. */
export interface Input {
  a: Reals;
  b: Reals;
}

export interface TaskData {
  kind: string;
  dtype: DType;
  m: number;
  n: number;
  /** Of the right-hand side. */
  columns: number;
  batch: number;
  /** Calls take them in turn, so that no branch predictor learns one matrix's pivots or iterations. */
  inputs: Input[];
  /** Set by the first answer that is checked by agreement. */
  agreed?: Float64Array;
}

/** A result's row-major arrays, under gemmsmith's names for them. A result that is one matrix is `x`. */
export type Answer = Record<string, ArrayLike<number>>;

export type Structure = (a: Reals, task: TaskData, random: () => number) => void;

export interface Routine {
  inputCount(task: TaskData): number;
  batch?: number;
  /** Turns a random matrix into an input. */
  structure?: Structure;
  call(linalg: Linalg, a: Matrix, b: Matrix, options: object): object;
  /** Throws unless this is the answer for the first input. */
  check(task: TaskData, who: string, answer: Answer): void;
}
