import { storages } from "../specs/dtypes.ts";

/**
 * The job descriptor: a flat array of doubles that specifies one kernel set call. This schema defines its layout for C,
 * WAT and TypeScript. Vectors run along the rows (m). Offsets and strides are in scalars.
 */
export interface Field {
  type: "int" | "real" | "double";
  doc: string;
  /** The range that the addon accepts for an integer. */
  min?: number;
  max?: number;
  length?: number;
}

/** The drivers, by index. A product that its driver does not accept runs as `blocked`. */
export const driverNames = [
  "blocked",
  "direct",
  "streamed",
  "transposing",
  "dot",
  "scale",
  "strip",
  "pack",
  "copy",
  "gathered",
  "dotGemv",
  "accumulate",
  "compact",
] as const;
export type DriverName = (typeof driverNames)[number];

/**
 * A job returns this flag, in addition to its driver's, if it stopped at an Inf or NaN. The following steps do not run.
 */
export const NOT_FINITE_FLAG = 2 ** 30;

/** The post-ops, by index. The last two requantize to the range of that type. */
export const postOps = ["none", "relu", "leakyRelu", "int8", "uint8"] as const;
export type PostOpName = (typeof postOps)[number];

/** Two levels of Strassen's method give an operand up to four summands. */
export const MAX_SUMMANDS = 4;
export const MAX_DIMENSION = 2 ** 31 - 1;
export const MAX_THREADS = 1024;
const MAX_BLOCK = 2 ** 16;

const defineInteger = (min: number, max: number, doc: string) => ({ type: "int", min, max, doc }) as const;
const defineFlag = (doc: string) => defineInteger(0, 1, doc);
const defineOffset = (doc: string) => defineInteger(-(2 ** 48), 2 ** 48, doc);
const defineScalar = (doc: string) => ({ type: "real", doc }) as const;

export const jobFields = {
  set: defineInteger(0, 2 ** 16, "The kernel set's index."),
  driver: defineInteger(0, driverNames.length - 1, "The driver's index."),
  operandsSwapped: defineFlag("A and B are the caller's B and A, transposed."),
  m: defineInteger(1, MAX_DIMENSION, "Rows of C."),
  n: defineInteger(1, MAX_DIMENSION, "Columns of C."),
  k: defineInteger(0, MAX_DIMENSION, "Depth."),
  batchSize: defineInteger(1, MAX_DIMENSION, "Products in the batch."),
  kc: defineInteger(1, MAX_BLOCK, "Depth steps in a panel."),
  rowTiles: defineInteger(1, MAX_BLOCK, "Tiles of rows in a cache block."),
  colTiles: defineInteger(1, MAX_BLOCK, "Tiles of columns in a cache block."),
  width: defineInteger(1, MAX_BLOCK, "Columns in a tile, when B is read in place."),
  chunk: defineInteger(1, MAX_BLOCK, "Per kernel call: matrices (direct) or depth steps (streamed)."),
  band: defineInteger(1, MAX_BLOCK, "Row tiles per pass over the columns (streamed), or per kernel call (blocked)."),
  prefetchDistance: defineOffset("The prefetch distance for an A that is read in place; 0 disables prefetching."),
  packA: defineFlag("Pack A even if it could be read in place. For the pack driver: pack A, not B."),
  packB: defineFlag("Pack B even if it could be read in place."),
  alphaRe: defineScalar("alpha's real part."),
  alphaIm: defineScalar("alpha's imaginary part."),
  betaRe: defineScalar("beta's real part."),
  betaIm: defineScalar("beta's imaginary part."),
  betaSummands: defineInteger(0, MAX_SUMMANDS, "How many of C's summands beta applies to. The rest accumulate."),
  biasMode: defineInteger(0, 2, "1 if the bias is added; 2 if it holds the float32 scales for requantizing."),
  postOp: defineInteger(0, postOps.length - 1, "The post-op's index."),
  slope: defineScalar("The slope of a leaky ReLU for negative results."),
  factor: { type: "double", doc: "The requantization multiplier, applied in addition to any scales." },
  zeroPoint: defineScalar("The requantization zero point."),
  triangle: defineInteger(
    -1,
    1,
    "0 for all of C. Tiles may be skipped unless they touch row + diagonal >= column (1), or <= (-1).",
  ),
  diagonal: defineInteger(-MAX_DIMENSION, MAX_DIMENSION, "The offset of the triangle's diagonal."),
  workspace: defineOffset("The offset of the workspace."),
  threads: defineInteger(1, MAX_THREADS, "The thread count."),
  taskRowTiles: defineInteger(1, MAX_DIMENSION, "Tiles of rows in one task."),
  taskColTiles: defineInteger(1, MAX_DIMENSION, "Tiles of columns in one task."),
  taskBatchSize: defineInteger(1, MAX_DIMENSION, "Matrices of the batch in one task."),
} as const satisfies Record<string, Field>;

/** A is m by k, B is n by k, and C and the bias are m by n. */
export const operandNames = ["a", "b", "c", "bias"] as const;
export type OperandName = (typeof operandNames)[number];

export const operandFields = {
  offset: defineOffset("The offset of the first element's real part."),
  storage: defineInteger(
    0,
    storages.length - 1,
    "The storage type's index. The offset and strides are in scalars of that type.",
  ),
  imagOffset: defineOffset("The distance from a real part to its imaginary part."),
  planar: defineFlag("The imaginary parts are in a separate array; the addon computes `imagOffset`."),
  conj: defineFlag("Conjugated."),
  rowStride: defineOffset("The distance between rows."),
  columnStride: defineOffset("The distance between columns, or depth steps."),
  packed: defineFlag(
    "Stored as micropanels of full depth. Only `offset`, `micropanelStride` and `batchStride` then apply.",
  ),
  micropanelStride: defineOffset("The distance between micropanels, if packed."),
  batchStride: defineOffset("The distance between matrices of the batch."),
  summands: defineInteger(1, MAX_SUMMANDS, "Matrices that are summed (A, B) or updated (C)."),
  summandOffsets: { ...defineOffset("The offset of each summand from the first."), length: MAX_SUMMANDS },
  summandSigns: { ...defineScalar("Each summand's sign. The first is positive."), length: MAX_SUMMANDS },
} as const satisfies Record<string, Field>;

export interface Slot extends Field {
  /** For example, `m` or `a.rowStride`. */
  path: string;
  slot: number;
}

function assignSlots(): Slot[] {
  const fields: [string, Field][] = [
    ...Object.entries(jobFields),
    ...operandNames.flatMap((operand) =>
      Object.entries(operandFields).map(([name, field]): [string, Field] => [`${operand}.${name}`, field]),
    ),
  ];
  let next = 0;
  return fields.map(([path, field]) => {
    const slot = next;
    next += field.length ?? 1;
    return { ...field, path, slot };
  });
}

export const slots: Slot[] = assignSlots();
export const JOB_LENGTH: number = slots.reduce((sum, { length = 1 }) => sum + length, 0);

export const jobParameters = {
  job: "job",
  a: "ptr",
  b: "ptr",
  c: "ptr",
  bias: "ptr",
  workspacePointer: "ptr",
} as const;
