/** Plans a product of blocks that are in the workspace. */
import { elementTypes } from "../../matrix/arrays.ts";
import type { DType } from "../../matrix/types.ts";
import { createInternalBuilder, type InternalOptions } from "../builder.ts";
import { createMethodPasses, createPass } from "../gemm/methods.ts";
import { createOperand, UNUSED_OPERAND } from "../pass.ts";
import { A, B, C, REAL, ZERO } from "../problem.ts";
import { planStaged } from "../staging/staging.ts";
import type { Schedule } from "../types.ts";

/** Offsets and strides are in scalars. The imaginary parts of a complex block are `ld / 2` after its real parts. */
export interface Block {
  offset: number;
  rows: number;
  cols: number;
  ld: number;
  isRowMajor: boolean;
  conj: boolean;
}

export interface BlockProduct {
  dtype: DType;
  /** Indexed by buffer. */
  blocks: Block[];
  k: number;
  readsC: boolean;
  /** Whether only the lower triangle of C is needed. */
  lower: boolean;
}

export function createBlockSchedule(
  { dtype, blocks, k, readsC, lower }: BlockProduct,
  options: InternalOptions,
): Schedule {
  const format = { dtype, planar: false, conj: false };
  const isComplex = elementTypes[dtype].parts === 2;
  const [rows, cols, depth] = [blocks[C].rows, blocks[C].cols, k].map((length) => [{ length, strides: [0, 0, 0] }]);
  const problem = {
    formats: [format, format, format],
    batch: [],
    rows,
    cols,
    depth,
    alpha: REAL,
    beta: readsC ? REAL : ZERO,
  };
  const [a, b, c] = [A, B, C].map((buffer) => {
    const { ld, isRowMajor, conj } = blocks[buffer];
    const location = {
      ...UNUSED_OPERAND,
      buffer,
      imagOffset: isComplex ? ld / 2 : 0,
      conj: Number(isComplex && conj),
    };
    return isRowMajor === (buffer === B) ? createOperand(location, 1, ld) : createOperand(location, ld, 1);
  });
  const builder = createInternalBuilder(options, 0b111);
  const product = { ...createPass(problem, options.sets), a, b, c, triangle: Number(lower) };
  const [pass] = createMethodPasses(product, builder.options).passes;
  return { phases: [planStaged(pass, builder)], temporaries: builder.temporaries, units: [1, 1, 1, 0, 0] };
}
