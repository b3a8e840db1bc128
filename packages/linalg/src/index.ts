/** The public API of `gemmsmith/linalg`. Every name here is covered by the compatibility promise. */

export type { RealOf, SideOf } from "./core/runtime.ts";
export type { LinalgOptions, Out, OutFields } from "./dispatch/routine.ts";
export type { TriangleOptions } from "./dispatch/structure.ts";
export { type Eigh, type EighOptions, eigh, eigvalsh } from "./eigh/eigh.ts";
export { expm } from "./functions/expm.ts";
export { logm } from "./functions/logm.ts";
export { sqrtm } from "./functions/sqrtm.ts";
export { type PivotedQr, type Qr, type QrOptions, qr } from "./qr/qr.ts";
export type { ComplexOf } from "./schur/complex.ts";
export { type Eig, eig, eigvals } from "./schur/eig.ts";
export { type Schur, type SchurOptions, type SchurType, type SortedSchur, schur } from "./schur/schur.ts";
export { solveSylvester } from "./schur/sylvester.ts";
export { cholesky, choleskySolve } from "./solve/cholesky.ts";
export { det, type LogDeterminant, slogdet } from "./solve/determinant.ts";
export { type LuFactors, luFactor, luSolve } from "./solve/lu.ts";
export { type InvOptions, inv, type RcondOptions, rcond, type SolveOptions, solve } from "./solve/solve.ts";
export { type Lstsq, lstsq, pinv } from "./svd/least-squares.ts";
export { matrixRank, nullSpace, type RankOptions } from "./svd/rank.ts";
export { type Svd, type SvdOptions, svd, svdvals } from "./svd/svd.ts";
