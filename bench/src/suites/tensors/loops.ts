/** Plain JavaScript loops. Each is compiled afresh, so that it sees one type of array. */
import { ownCopy } from "../../peers/loop.ts";
import { type DType, isComplex, type Reals } from "../../problem.ts";
import type { Case } from "./cases.ts";

const FOUR = [0, 1, 2, 3];

/** A 4x4 complex gate, in place, on the qubits whose strides are `high` and `low`: unrolled, the gate in locals. */
export function gateLoop(gate: Reals, state: Reals, high: number, low: number): () => void {
  const sum = (row: number, term: (entry: string, col: number) => string): string =>
    FOUR.map((col) => term(`g${row}${col}`, col)).join(" + ");
  const source = `
    ${FOUR.flatMap((row) => FOUR.map((col) => `const g${row}${col}r = g[${8 * row + 2 * col}], g${row}${col}i = g[${8 * row + 2 * col + 1}];`)).join("")}
    for (let i = 0; i < x.length; i += 4 * high)
      for (let j = i; j < i + 2 * high; j += 4 * low)
        for (let p0 = j; p0 < j + 2 * low; p0 += 2) {
          const p1 = p0 + 2 * low, p2 = p0 + 2 * high, p3 = p2 + 2 * low;
          ${FOUR.map((col) => `const r${col} = x[p${col}], i${col} = x[p${col} + 1];`).join("")}
          ${FOUR.map((row) => `x[p${row}] = ${sum(row, (g, col) => `${g}r * r${col} - ${g}i * i${col}`)};`).join("")}
          ${FOUR.map((row) => `x[p${row} + 1] = ${sum(row, (g, col) => `${g}r * i${col} + ${g}i * r${col}`)};`).join("")}
        }`;
  const loop = compile("g, x, high, low", source);
  return () => loop(gate, state, high | 0, low | 0);
}

const compile = (parameters: string, body: string) =>
  ownCopy<(...args: unknown[]) => void>(`(${parameters}) => { ${body} }`);

const multiply = (dtype: DType, x: string, y: string, z: string, operator: string): string =>
  isComplex(dtype)
    ? `const p = 2 * (${x}), q = 2 * (${y}), r = 2 * (${z}), re = a[p], im = a[p + 1];
       c[r] ${operator} re * b[q] - im * b[q + 1]; c[r + 1] ${operator} re * b[q + 1] + im * b[q];`
    : `c[${z}] ${operator} a[${x}] * b[${y}];`;

/** A loop for each label of a spec with two operands, in the order of the first operand's axes. */
export function specLoop({ dtype, terms, lengths, operands }: Case, result: Reals): () => void {
  const letters = [...new Set(terms.flat())];
  const [x, y, z] = terms.map((term) => term.reduce((at, letter) => `(${at}) * ${lengths[letter]} + _${letter}`, "0"));
  const sums = letters.length > terms[2].length;
  const heads = letters.map((letter) => `for (let _${letter} = 0; _${letter} < ${lengths[letter]}; _${letter}++)`);
  const loop = compile(
    "a, b, c",
    `${sums ? "c.fill(0);" : ""} ${heads.join(" ")} { ${multiply(dtype, x, y, z, sums ? "+=" : "=")} }`,
  );
  return () => loop(operands[0].data, operands[1].data, result);
}
