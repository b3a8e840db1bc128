import { z } from "zod";
import { type IsaName, isas } from "../isa/index.ts";
import { type DType, dtypes } from "./dtypes.ts";

const createCountSchema = (max: number): z.ZodInt => z.int().min(1).max(max);
const kibibytes = z.int().min(0).max(16_384).default(0);

export const rowSchema = z.strictObject({
  dtype: z.enum(Object.keys(dtypes) as DType[]),
  /** 1m has no rows: it runs the real type's kernels. */
  method: z.enum(["standard", "3m"]).default("standard"),
  /** Restricts the row to one conjugation pair of the caller's A and B (N plain, C conjugated). */
  conj: z.enum(["NN", "NC", "CN", "CC"]).optional(),
  /** Vectors of rows in a tile. */
  mrReg: createCountSchema(16),
  /** Columns in a tile. */
  nr: createCountSchema(32),
  /** Depth steps per iteration of the full tile's loop. */
  unroll: createCountSchema(16).default(1),
  /** KiB of packed A, which should fit in L2. With 0, the planner derives it from the L2 size. */
  blockA: kibibytes,
  /**
   * KiB of packed B, which should fit in the last-level cache. With 0, the planner derives it from that cache's size.
   */
  blockB: kibibytes,
});

export const specsSchema = z.record(z.enum(Object.keys(isas) as IsaName[]), z.array(rowSchema));

export type RowInput = z.input<typeof rowSchema>;
export type Row = z.output<typeof rowSchema>;
export type Specs = Record<IsaName, RowInput[]>;

/** An invalid spec. The message starts with the path of the field. */
export class SpecError extends Error {}

export function parseSpec<Schema extends z.ZodType>(schema: Schema, input: unknown, root: string): z.output<Schema> {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const lines = result.error.issues.map(({ path, message }) => `${z.core.toDotPath([root, ...path])}: ${message}`);
  throw new SpecError(lines.join("\n"));
}
