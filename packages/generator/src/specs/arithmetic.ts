/** The multiply-adds of each method, as data. The microkernel emits them, and the register budget counts them. */

/** A packed plane: real parts, imaginary parts, or their sums. */
export type Plane = "re" | "im" | "sum";

/** `bank += sign * a * b`, as one multiply-add. */
export interface Term {
  bank: string;
  sign: number;
  a: Plane;
  b: Plane;
  /** Whether a lane holds several depth steps, whose products are all added. */
  dot?: boolean;
}

export interface Arithmetic {
  planes: Plane[];
  banks: string[];
  /** A kernel traverses the full depth once per round, with only that round's banks in registers. */
  rounds: Term[][];
  /** Whether B's micropanels start with an extra column, whose sums are subtracted from those of every other column. */
  zeroColumn?: boolean;
}

const createAddTerm = (bank: string, a: Plane, b: Plane): Term => ({ bank, sign: 1, a, b });
const createSubtractTerm = (bank: string, a: Plane, b: Plane): Term => ({ bank, sign: -1, a, b });

export const realArithmetic: Arithmetic = { planes: ["re"], banks: ["s"], rounds: [[createAddTerm("s", "re", "re")]] };

/**
 * A four-byte dot instruction fixes the signedness of B. The other signedness is packed with a bias of 128, as is a
 * column of zeros, whose sums then equal the error that the bias adds to each other column.
 */
export const createIntegerArithmetic = (zeroColumn: boolean): Arithmetic => ({
  ...realArithmetic,
  rounds: [[{ ...createAddTerm("s", "re", "re"), dot: true }]],
  zeroColumn,
});

/** The order of these four terms is the numerical contract. */
export const splitArithmetic: Arithmetic = {
  planes: ["re", "im"],
  banks: ["re", "im"],
  rounds: [
    [
      createAddTerm("re", "re", "re"), //  re += a.re * b.re
      createSubtractTerm("re", "im", "im"), // re -= a.im * b.im
      createAddTerm("im", "re", "im"), //  im += a.re * b.im
      createAddTerm("im", "im", "re"), //  im += a.im * b.re
    ],
  ],
};

/**
 * The split arithmetic with swapped operands, term for term, on a vector with interleaved real and imaginary parts. A's
 * "planes" are that vector, and i times it.
 */
export const pairedArithmetic: Arithmetic = {
  planes: ["re", "im"],
  banks: ["s"],
  rounds: [[createAddTerm("s", "re", "re"), createAddTerm("s", "im", "im")]],
};

/**
 * 3M: afterwards re = rr - ii and im = ss - rr - ii. A single round for all three banks would have a third of the tile
 * size and 50% more loads per multiply-add.
 */
export const threeMArithmetic: Arithmetic = {
  planes: ["re", "im", "sum"],
  banks: ["rr", "ii", "ss"],
  rounds: [[createAddTerm("rr", "re", "re")], [createAddTerm("ii", "im", "im")], [createAddTerm("ss", "sum", "sum")]],
};

export interface Variation {
  /** Whether the kernel's A is the caller's B. */
  operandsSwapped?: boolean;
  conjA?: boolean;
  conjB?: boolean;
}

/** Returns `round` adapted to swapped or conjugated operands, with identical rounding. */
export function applyVariation(round: Term[], { operandsSwapped, conjA, conjB }: Variation): Term[] {
  const getConjugationSign = (conj: boolean | undefined, plane: Plane): number => (conj && plane === "im" ? -1 : 1);
  return round.map((term) => {
    const [a, b] = operandsSwapped ? [term.b, term.a] : [term.a, term.b];
    return { ...term, sign: term.sign * getConjugationSign(conjA, a) * getConjugationSign(conjB, b), a, b };
  });
}

/** Returns the banks that `round` accumulates into, or the planes that it reads of A or B. */
export function listUsed<Key extends "bank" | "a" | "b">(round: Term[], key: Key): Term[Key][] {
  return [...new Set(round.map((term) => term[key]))];
}
