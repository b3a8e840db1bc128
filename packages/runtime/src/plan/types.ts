/** The types that the planner's stages exchange. */
import type { JobOperand } from "@gemmsmith/generator/generated/job";
import type { KernelSet } from "@gemmsmith/generator/generated/manifest";
import type { Complex, Method, Route } from "../matrix/types.ts";
import type { Problem } from "./problem.ts";
import type { Step } from "./steps.ts";

export type Role = "a" | "b" | "c" | "bias";

/** A job operand, with the index of its buffer. */
export interface PassOperand extends JobOperand {
  buffer: number;
}

/**
 * One traversal of C by the kernels, in their orientation: vectors run along m. A product is one pass, or several under
 * Strassen's method. A is m by k and B is n by k. Offsets and strides are in scalars.
 */
export interface Pass extends Record<Role, PassOperand> {
  set: KernelSet;
  /** Whether A and B are the caller's B and A. */
  operandsSwapped: boolean;
  m: number;
  n: number;
  k: number;
  batchSize: number;
  kc: number;
  /**
   * Unless `hasOwnScalars`, these are placeholders of the same kinds as the call's scalars, and alpha's sign multiplies
   * the call's alpha.
   */
  alpha: Complex;
  beta: Complex;
  hasOwnScalars: boolean;
  /** The number of C's summands that beta applies to. */
  betaSummands: number;
  hasBias: boolean;
  /** The index of the post-op. */
  postOp: number;
  /** The requantization scales. Staging applies them in a separate job, as its bias operand. */
  scales?: PassOperand;
  /** Whether the bias operand holds requantization scales, which multiply the sums. */
  biasHoldsScales?: boolean;
  /** As in a job: 1 or -1 if only the tiles on one side of the diagonal are needed. */
  triangle: number;
  diagonal: number;
  /** Whether the pass uses dot-form gemv, whose summation order differs from the contract's. */
  dotGemv?: boolean;
}

/** Overrides of the planner's choices, for tests and tuning. Each is valid for any problem. */
export interface PlannerOverrides {
  route?: Exclude<Route, "scale">;
  /** Uses the gathered driver for every job that it accepts. */
  gathered?: boolean;
  /** Uses the blocked driver's doubled kernel on any CPU, if the set has one. */
  doubled?: boolean;
  swapped?: boolean;
  strassenLevels?: 1 | 2;
  /** Makes cache blocks, staging blocks and the threading threshold tiny, so that small problems exceed them. */
  smallBlocks?: boolean;
}

/** The location of an operand's first element, and the storage of its parts. */
export type OperandLocation = Pick<PassOperand, "buffer" | "offset" | "storage" | "imagOffset" | "planar" | "conj">;

export type Dimension = "batchSize" | "m" | "n" | "k";

/** The conditions that a problem is planned for. A set of buffers is a bit mask. */
export interface PlanOptions {
  sets: KernelSet[];
  method: Method;
  threads: number;
  overrides: PlannerOverrides;
  /** The caller's buffers that kernels can access in place. */
  accessible: number;
  /** The buffers that are prepacked. */
  prepacked: number;
  /** The buffers that may be replaced by their micropanels. */
  inMicropanels: number;
  /** A or B, if C is the same matrix. */
  inPlace?: number;
  /** The maximum cycles per partition and per job, for an executor that distributes them. */
  limits?: { partition: number; job: number };
  planner?: Planner;
}

/** A backend-specific planner. It returns undefined for a problem that the default planner handles better. */
export type Planner = (problem: Problem, options: PlanOptions) => Plan | undefined;

/** The micropanels that a plan reads in place of a prepacked operand's unpacked copy. */
export interface PrepackRequest {
  /** Plans with the same key for an operand can share its micropanels. */
  key: string;
  scalarCount: number;
  precision: number;
  /** Returns a schedule that packs the unpacked copy, in the operand's own buffer, into buffer C. */
  createSchedule(options: PlanOptions): Schedule;
}

/** A list of steps, with everything that an executor needs to run them. */
export interface Schedule {
  /** Each phase ends before the next begins. */
  phases: Step[][];
  /** The length of each temporary buffer, in scalars. */
  temporaries: number[];
  /** For each of the caller's buffers, the scalars per unit of offset. */
  units: number[];
  /** Returns the schedule to run instead if a job stops at an Inf or NaN, which happens before C is written. */
  fallback?(): Schedule;
}

export interface Plan extends Schedule {
  method: Method;
  route: Route;
  /** The panel depth, or 0 if nothing is multiplied. */
  kc: number;
  threads: number;
  operandsSwapped: boolean;
  /** By buffer: the micropanels to bind in place of the unpacked copy. */
  prepackings: (PrepackRequest | undefined)[];
}
