/** Checks of a routine's answer that cost far less than the routine. */

import { partsOf, randomStream, unitRoundoff } from "../problem.ts";
import type { TaskData } from "./types.ts";

type Values = ArrayLike<number>;

export function normOf(values: Values): number {
  let squares = 0;
  for (let at = 0; at < values.length; at++) squares += values[at] ** 2;
  return Math.sqrt(squares);
}

export function diagonalOf({ dtype, n }: TaskData, square: Values): number[] {
  const parts = partsOf(dtype);
  return Array.from({ length: n * parts }, (_, at) => square[at + (at - (at % parts)) * n]);
}

function expectClose({ dtype, kind, n }: TaskData, found: Values, expected: Float64Array, failure: string): void {
  const error = normOf(expected.map((value, at) => value - found[at])) / normOf(expected);
  // Half the digits will do: this looks for wrong answers, and numpy-ts stops iterating early.
  if (error < Math.sqrt(unitRoundoff(dtype))) return;
  throw new Error(`${failure} by ${error.toExponential(1)}, on ${dtype} ${kind} ${n}`);
}

/** For numbers that all right answers share: throws unless they are close to the first runner's. */
export function checkAgreement(task: TaskData, who: string, values: Values): void {
  task.agreed ??= Float64Array.from(values);
  expectClose(task, values, task.agreed, `${who} differs from the first runner`);
}

/** A matrix of n columns, or its adjoint, times a vector. Vectors are interleaved complex, whatever the type. */
function times({ dtype, n }: TaskData, matrix: Values, x: Float64Array, adjoint = false): Float64Array {
  const parts = partsOf(dtype);
  const height = matrix.length / parts / n;
  const y = new Float64Array(2 * (adjoint ? n : height));
  for (let entry = 0; entry < height * n; entry++) {
    const [row, column] = [2 * Math.floor(entry / n), 2 * (entry % n)];
    const [to, from, sign] = adjoint ? [column, row, -1] : [row, column, 1];
    const [re, im] = [matrix[parts * entry], parts === 2 ? sign * matrix[2 * entry + 1] : 0];
    y[to] += re * x[from] - im * x[from + 1];
    y[to + 1] += re * x[from + 1] + im * x[from];
  }
  return y;
}

/** left diag(values) right. Without `right`, that is the left factor's adjoint. */
interface Factors {
  left: Values;
  values?: Values;
  right?: Values;
}

/** Throws unless the factors act on a random vector as the first input does, and the left one keeps lengths. */
export function checkFactors(task: TaskData, who: string, all: Factors): void {
  if (all.values) checkAgreement(task, who, all.values);
  const lastItem = (batch: Values): Values => (batch as Float64Array).slice(-batch.length / task.batch);
  const [left, values, right] = [
    lastItem(all.left),
    all.values && lastItem(all.values),
    all.right && lastItem(all.right),
  ];
  const x = new Float64Array(2 * task.n).map(randomStream(2));
  const scaled = times(task, right ?? left, x, !right).map((value, at) => (values ? value * values[at >> 1] : value));
  expectClose(
    task,
    times(task, left, scaled),
    times(task, lastItem(task.inputs[0].a), x),
    `${who}: the factors' product is wrong`,
  );
  expectClose(task, times(task, left, times(task, left, x), true), x, `${who}: the vectors depart from orthonormal`);
}
