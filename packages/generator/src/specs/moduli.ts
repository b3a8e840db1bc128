/**
 * The constants of the modular method, which is Ozaki, Uchino and Imamura's "Ozaki Scheme II": a product of integers is
 * taken modulo each of several moduli, and recovered by the Chinese remainder theorem. Complex types use a quadratic
 * residue number system. Where `root^2 = -1`, the residues of `re + root*im` and `re - root*im` multiply independently.
 */
import type { ElementType } from "./dtypes.ts";

/** The maximum panel depth. It is part of the method's definition: changing it changes results. */
export const MODULAR_KC = 2048;

export interface ResidueSystem {
  moduli: number[];
  /**
   * By modulus and part: the weight of each byte of an integer, least significant first. The imaginary part's weights
   * include the root.
   */
  byteWeights: number[][][];
  /**
   * The maximum sum of squares of a scaled row. By the Cauchy-Schwarz inequality, every element of a product is then
   * below M / 2.
   */
  maxSumOfSquares: number;
  /**
   * Large integers are stored in limbs of this many bits, least significant first, so that sums of their multiples are
   * exact.
   */
  limbBits: number;
  /** M, the product of the moduli. */
  product: number[];
  /**
   * By modulus and part: the weight of a residue, modulo M. For a complex type the residue is the sum or difference of
   * two.
   */
  residueWeights: number[][][];
}

/**
 * A panel's sums are at most 2^25. Their quotients are estimated in float32, which can leave a residue up to 3 beyond
 * half the modulus, so the moduli 250 to 255 are excluded. Residues modulo 256 need no quotient.
 */
const fitsInByte = (modulus: number): boolean => modulus === 256 || Math.floor(modulus / 2 + 3) <= 127;

/** The margin for rounding in the sum of squares and the scaled row, and for the estimate of the last quotient. */
const MARGIN = 2 ** -8;

const createRange = (limit: number): number[] => Array.from({ length: limit }, (_, index) => index);
const gcd = (x: number, y: number): number => (y === 0 ? x : gcd(y, x % y));
const findSqrtOfMinusOne = (modulus: number): number | undefined =>
  createRange(modulus).find((x) => (x * x + 1) % modulus === 0);
const findModularInverse = (x: number, modulus: number): number =>
  createRange(modulus).findIndex((y) => (x * y) % modulus === 1);
const centreResidue = (x: number, modulus: number): number => x - modulus * Math.round(x / modulus);

/**
 * Returns the fewest, largest, pairwise coprime moduli for which sqrt(M / 2) has one more bit than the type's
 * significand.
 */
function chooseModuli({ precision, parts }: ElementType): number[] {
  const minProduct = 2 * 4 ** ((precision === 4 ? 24 : 53) + 1);
  const isSuitable = (modulus: number): boolean =>
    parts === 1 || (modulus % 2 === 1 && findSqrtOfMinusOne(modulus) !== undefined);
  const moduli: number[] = [];
  for (let modulus = 256, product = 1; product < minProduct; modulus--) {
    if (!fitsInByte(modulus) || !isSuitable(modulus) || moduli.some((other) => gcd(modulus, other) > 1)) continue;
    moduli.push(modulus);
    product *= modulus;
  }
  return moduli;
}

export function createResidueSystem(type: ElementType): ResidueSystem {
  const { precision, parts } = type;
  const moduli = chooseModuli(type);
  const product = moduli.reduce((all, modulus) => all * BigInt(modulus), 1n);
  const limbs = precision === 4 ? 2 : 3;
  const limbBits = Math.ceil(product.toString(2).length / limbs);
  const splitIntoLimbs = (x: bigint): number[] =>
    createRange(limbs).map((limb) => Number(BigInt.asUintN(limbBits, x >> BigInt(limb * limbBits))));
  const mapByPart = (computeWeights: (modulus: number, unit: number) => number[]): number[][][] =>
    moduli.map((modulus) =>
      [1, findSqrtOfMinusOne(modulus) ?? 0].slice(0, parts).map((unit) => computeWeights(modulus, unit)),
    );
  return {
    moduli,
    byteWeights: mapByPart((modulus, unit) =>
      createRange(precision).map((byte) =>
        centreResidue(Number((BigInt(unit) << BigInt(8 * byte)) % BigInt(modulus)), modulus),
      ),
    ),
    maxSumOfSquares: (Number(product) / 2) * (1 - MARGIN),
    limbBits,
    product: splitIntoLimbs(product),
    residueWeights: mapByPart((modulus, unit) => {
      const others = product / BigInt(modulus);
      return splitIntoLimbs(
        others * BigInt(findModularInverse(Number(others % BigInt(modulus)) * parts * unit, modulus)),
      );
    }),
  };
}
