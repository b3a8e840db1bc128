/**
 * Constants shared by the solver kernels and their callers. This file has no imports, because it is bundled into the
 * package.
 */

/** How a substitution treats the triangle's diagonal. With `NONE` there is no triangle, only a product to subtract. */
export const NONE = 0;
export const UNIT = 1;
export const REAL = 2;
export const GENERAL = 3;

export interface SolverMethod {
  /** Its index in `methods`. */
  code: number;
  /** The only triangle that is read, excluding the diagonal if `strict`. */
  triangle?: "lower" | "upper";
  strict?: boolean;
  factor?: "lu" | "cholesky";
  /** Whether the pivots are applied to the right-hand side. */
  permutes?: boolean;
  /** The diagonal kind of each substitution. If only the lower triangle is read, back substitution uses its adjoint. */
  forward: number;
  backward: number;
}

export const methods = {
  general: { code: 0, factor: "lu", permutes: true, forward: UNIT, backward: GENERAL },
  givenLu: { code: 1, permutes: true, forward: UNIT, backward: GENERAL },
  positiveDefinite: { code: 2, triangle: "lower", factor: "cholesky", forward: GENERAL, backward: GENERAL },
  givenCholesky: { code: 3, triangle: "lower", forward: GENERAL, backward: GENERAL },
  lower: { code: 4, triangle: "lower", forward: GENERAL, backward: NONE },
  unitLower: { code: 5, triangle: "lower", strict: true, forward: UNIT, backward: NONE },
  upper: { code: 6, triangle: "upper", forward: NONE, backward: GENERAL },
  unitUpper: { code: 7, triangle: "upper", strict: true, forward: NONE, backward: UNIT },
} satisfies Record<string, SolverMethod>;

/** The output to compute for each system. The last two also produce the pivots. */
export const SOLUTION = 0;
export const INVERSE = 1;
export const FACTORS = 2;
export const DIAGONAL = 3;

/** The structure that a matrix is tested for. With `ANY_STRUCTURE`, only the method's triangle is read. */
export const ANY_STRUCTURE = 0;
export const HERMITIAN_STRUCTURE = 1;
export const LOWER_STRUCTURE = 2;

/** Scratch vectors that the growth test needs, each as long as the matrix's order. */
export const GROWTH_VECTOR_COUNT = 3;

/** By bytes per scalar: the factor by which elimination may enlarge a row before the pivots count as poor. */
export const MAX_ROW_GROWTH: Record<number, number> = { 4: 256, 8: 1024 };

/** Up to this order, an LU whose pivot may be nothing but rounding error is tested for exact singularity. */
export const MAX_SCREENED_ORDER = 16;
/** Such a pivot is at most this fraction of what was subtracted from it: about epsilon^(2/3), by the bytes in a real. */
export const SUSPECT_PIVOT: Record<number, number> = { 4: 1 / 0x10000, 8: 1 / 0x1000000000 };

/** The maximum lane count of any ISA, and the maximum width of an LU panel. */
export const MAX_LANES = 16;
/** The maximum number of systems that the compact solver kernel holds at once. */
export const MAX_COMPACT_WIDTH = 32;
/** The scratch columns of an LU: its panel, plus one for the copies' non-finite flag. */
export const PANEL_SCRATCH_COLUMNS = 17;
