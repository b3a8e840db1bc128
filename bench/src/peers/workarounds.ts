/** What a user would write if gemmsmith lacked strides. */
import { gemmsmith, matricesOf } from "../library.ts";
import type { Entrant } from "../measurement.ts";
import { createProblem, type Operand, partsOf } from "../problem.ts";

function copy(from: Operand, to: Operand, parts: number): void {
  const [source, target] = [from.data, to.data];
  for (let row = 0; row < from.rows; row++) {
    for (let column = 0; column < from.columns; column++) {
      const read = parts * (row * from.ld + column * from.step);
      const write = parts * (row * to.ld + column * to.step);
      target[write] = source[read];
      if (parts === 2) target[write + 1] = source[read + 1];
    }
  }
}

/** Through dense matrices that are allocated beforehand. */
export const copyThenMultiply: Entrant = ({ dtype, m, n, k, ops, a, b, c }, { backends }) => {
  const dense = createProblem(dtype, `${m}x${n}x${k}:${ops.join("")}`);
  const engine = gemmsmith.createEngine({ backend: backends[0], threads: 1 });
  const matrices = matricesOf(dense);
  const run = (): void => {
    copy(a, dense.a, partsOf(dtype));
    copy(b, dense.b, partsOf(dtype));
    engine.gemm(...matrices);
    copy(dense.c, c, partsOf(dtype));
  };
  return [{ name: "copying", run }];
};
