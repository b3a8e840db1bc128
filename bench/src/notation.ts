/** How a product is named, on the command line and in the tables. */

/** As stored, transposed, adjoint, or conjugated. */
export type Op = "N" | "T" | "H" | "C";

const FEATURES = {
  columnC: "C is column-major",
  sharedA: "one A serves the whole batch",
  sharedB: "one B does",
  stepA: "A is every other column of its array",
  stepB: "B is",
  planar: "real and imaginary parts lie apart",
  inplace: "C is B",
  alpha: "an alpha, complex if the type is",
  beta: "a beta",
  bias: "a bias for each column",
};
export type Feature = keyof typeof FEATURES;

export interface Shape {
  m: number;
  n: number;
  k: number;
  ops: [Op, Op];
  ld: number;
  step: number;
  batch: number;
  features: Feature[];
}

const SIZES = "N or MxNxK, then any of :HN (N, T, H or C for A and B), :ld1024, :step2, :batch100";
export const NOTATION_HELP = [
  `${SIZES}, and`,
  ...Object.entries(FEATURES).map(([name, meaning]) => `:${name.padEnd(8)} ${meaning}`),
];

export function parseShape(text: string): Shape {
  const refuse = (): never => {
    throw new RangeError(`bad shape "${text}": expected ${SIZES}, :${Object.keys(FEATURES).join(", :")}`);
  };
  const [sizes, ...suffixes] = text.split(":");
  const [, m, n = m, k = m] = sizes.match(/^([1-9]\d*)(?:x([1-9]\d*)x([1-9]\d*))?$/) ?? refuse();
  const shape: Shape = { m: +m, n: +n, k: +k, ops: ["N", "N"], ld: 1, step: 1, batch: 1, features: [] };
  for (const suffix of suffixes) {
    const [, field, count] = suffix.match(/^(ld|step|batch)([1-9]\d*)$/) ?? [];
    if (field) shape[field as "ld" | "step" | "batch"] = +count;
    else if (/^[NTHC]{2}$/.test(suffix)) shape.ops = [suffix[0] as Op, suffix[1] as Op];
    else if (Object.hasOwn(FEATURES, suffix)) shape.features.push(suffix as Feature);
    else refuse();
  }
  if (shape.features.includes("inplace") && shape.m !== shape.k) {
    throw new RangeError(`bad shape "${text}": a product in place needs a square A`);
  }
  return shape;
}

/** The same sizes and batch, row-major and with no options. */
export const plainShape = (text: string): string => text.replace(/:(?!batch)\w+/g, "");

/** A gate on `width` neighbouring qubits of a state vector, of which `lowest` is the least significant. */
export const gateShape = (qubits: number, width: number, lowest: number): string =>
  `${2 ** width}x${2 ** lowest}x${2 ** width}:batch${2 ** (qubits - width - lowest)}:sharedA`;
