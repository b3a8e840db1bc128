/** The base-case kernels of the recursions that factor and solve large matrices. */

import { defineKernel, indexArray, type Kernel, threadChunk } from "../../../abi/kernel.ts";
import { declareConst } from "../../../ir/builder.ts";
import type { LinalgTarget } from "../../../specs/linalg-target.ts";
import { MatrixView } from "../../common/matrix-view.ts";
import { columnMajorBlock, rowMajorBlock, scratchMatrix } from "../parameters.ts";
import { permuteRows } from "../pivots.ts";
import { factorCholesky } from "./cholesky.ts";
import { reverseSystem, substitute } from "./eliminate.ts";
import { factorLu, factorPanel } from "./lu.ts";
import { MAX_LANES, PANEL_SCRATCH_COLUMNS } from "./methods.ts";

export const defineLeafKernels = (target: LinalgTarget): Kernel[] => [
  defineKernel(
    "lu",
    "Factors a matrix with m >= n. Its pivots count rows from `first` (getrf).",
    {
      m: "int",
      n: "int",
      first: "int",
      a: rowMajorBlock("m", "n"),
      pivots: indexArray("n"),
      columns: scratchMatrix(target, ({ m }) => [PANEL_SCRATCH_COLUMNS, m]),
    },
    (args) => factorLu(target)({ ...args, n: args.n.min(args.m) }),
  ),
  defineKernel(
    "luColumns",
    "Factors a narrow column-major matrix (getf2). The first n rows of the factors go to `top` instead.",
    { m: "int", n: "int", a: columnMajorBlock("m", "n"), top: rowMajorBlock("n", "n"), pivots: indexArray("n") },
    ({ m, n, a, top, pivots }) =>
      factorPanel(target)({ m, n: 0, first: 0, a: top, pivots, columns: a.transposed, left: 0, width: n.min(m) }),
  ),
  defineKernel(
    "cholesky",
    "Overwrites a lower triangle with its factor (potrf).",
    { n: "int", a: columnMajorBlock("n", "n") },
    ({ n, a }) => factorCholesky(target)({ n, u: a.transposed }),
  ),
  defineKernel(
    "permute",
    "Swaps each row from `first` to below `end` with its pivot's row (laswp).",
    {
      rows: "int",
      cols: "int",
      first: "int",
      end: "int",
      pivots: indexArray("end"),
      x: rowMajorBlock("rows", "cols"),
      threads: threadChunk,
    },
    ({ rows, cols, first, end, pivots, x, threads }) => {
      const [from, to] = threads(cols, 8 * MAX_LANES);
      permuteRows(target)({ rows, cols: to.minus(from), first, end: end.min(rows), pivots, x: x.getSubview(0, from) });
    },
  ),
  defineKernel(
    "triangle",
    "Overwrites x with the solution of a triangular system (trsm).",
    {
      n: "int",
      cols: "int",
      diagonal: "int",
      upper: "int",
      isRowMajor: "int",
      conj: "int",
      t: columnMajorBlock("n", "n"),
      x: rowMajorBlock("n", "cols"),
      threads: threadChunk,
    },
    ({ n, cols, diagonal, upper, isRowMajor, conj, t, x, threads }) => {
      const [from, to] = threads(cols, 3 * MAX_LANES);
      const lower = { x: x.getSubview(0, from), t: MatrixView.select(isRowMajor.notEquals(0), t.transposed, t) };
      const [isUpper, reversed] = [declareConst("isUpper", upper.notEquals(0)), reverseSystem(n, lower.x, lower.t)];
      const system = {
        x: MatrixView.select(isUpper, reversed.x, lower.x),
        t: MatrixView.select(isUpper, reversed.t, lower.t),
      };
      substitute(target)({ n, cols: to.minus(from), diagonal, conj, ...system });
    },
  ),
];
