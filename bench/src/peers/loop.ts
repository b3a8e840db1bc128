/** The triple loop that a user would write, with just the arithmetic that the problem needs. */
import type { Entrant } from "../measurement.ts";
import { isComplex, isConjugated, type Operand, type Problem, spacingOf, stridesOf } from "../problem.ts";

let copies = 0;

/**
 * Compiles a function afresh. The JIT learns types per function, so one shared by several cases would slow down from
 * case to case; and it shares what it learns between equal texts, hence the number.
 */
export function ownCopy<Signature>(source: string | Signature): Signature {
  return new Function(`return ${source} // ${copies++}`)();
}

function sourceOf(problem: Problem): string {
  const { dtype, m, n, k, batch, a, b, c, alpha, beta, bias } = problem;
  const complex = isComplex(dtype);
  const ifComplex = (text: string): string => (complex ? text : "");
  const place = (operand: Operand, row: string, column: string): string => {
    const [down, across] = stridesOf(operand);
    return `${spacingOf(dtype, operand)[0]} * (item * ${operand.size} + ${row} * ${down} + ${column} * ${across})`;
  };
  const imaginary = (name: string, operand: Operand, at: string): string =>
    `${isConjugated(operand.op) ? "-" : ""}${name}[${at} + ${spacingOf(dtype, operand)[1]}]`;

  // In place, each column of B is set aside before it is overwritten.
  const inPlace = b === c;
  const setAside = `for (let p = 0; p < ${k}; p++) {
    const y = ${place(b, "p", "j")};
    column[2 * p] = b[y]; ${ifComplex(`column[2 * p + 1] = ${imaginary("b", b, "y")};`)}
  }`;
  const [bRe, bIm] = inPlace ? ["column[2 * p]", "column[2 * p + 1]"] : ["b[y]", imaginary("b", b, "y")];
  const [rows, columns] = [`for (let i = 0; i < ${m}; i++) {`, `for (let j = 0; j < ${n}; j++) {`];
  const multiplyAdd = complex
    ? `const ar = a[x], ai = ${imaginary("a", a, "x")}, br = ${bRe}, bi = ${bIm};
       re += ar * br - ai * bi; im += ar * bi + ai * br;`
    : `re += a[x] * ${bRe};`;
  const scale =
    typeof alpha === "object"
      ? `const sum = re; re = ${alpha.re} * sum - ${alpha.im} * im; im = ${alpha.re} * im + ${alpha.im} * sum;`
      : `re *= ${alpha};`;
  const add = (factor: number, name: string, operand: Operand, at: string): string =>
    `re += ${factor} * ${name}[${at}]; ${ifComplex(`im += ${factor} * ${imaginary(name, operand, at)};`)}`;

  return `(a, b, c, bias, column) => {
    for (let item = 0; item < ${batch}; item++) {
      ${inPlace ? `${columns} ${setAside} ${rows}` : `${rows} ${columns}`}
        let re = 0, im = 0;
        for (let p = 0; p < ${k}; p++) {
          const x = ${place(a, "i", "p")}, y = ${place(b, "p", "j")};
          ${multiplyAdd}
        }
        const z = ${place(c, "i", "j")};
        ${alpha ? scale : ""}
        ${beta ? add(beta, "c", c, "z") : ""}
        ${bias ? add(1, "bias", bias, place(bias, "0", "j")) : ""}
        c[z] = re; ${ifComplex(`c[z + ${spacingOf(dtype, c)[1]}] = im;`)}
      }}
    }
  }`;
}

export function compileLoop(problem: Problem): () => void {
  const { k, a, b, c, bias } = problem;
  const loop = ownCopy<(...arrays: unknown[]) => void>(sourceOf(problem));
  const column = new Float64Array(2 * k);
  return () => loop(a.data, b.data, c.data, bias?.data, column);
}

export const plainLoop: Entrant = (problem) => [{ name: "loop", run: compileLoop(problem) }];
