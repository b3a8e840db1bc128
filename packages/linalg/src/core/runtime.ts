/** Everything that this package imports from the runtime. */
import type { DType } from "@gemmsmith/runtime/matrix/types";

export { runCopy } from "@gemmsmith/runtime/api/copy";
export type { Engine } from "@gemmsmith/runtime/api/engine";
export type { Backend, Binding, EngineContext, KernelLibrary } from "@gemmsmith/runtime/backends/backend";
export { CACHE_LINE, type Workspace } from "@gemmsmith/runtime/backends/workspace";
export { checkKeys, checkMatrix, checkObject, checkThreads, OUT } from "@gemmsmith/runtime/dispatch/check";
export { checkOutput, checkPlanes } from "@gemmsmith/runtime/dispatch/describe";
export { bindOperands, type Operands, type Operation, type Prepared } from "@gemmsmith/runtime/dispatch/dispatcher";
export { getDispatcher } from "@gemmsmith/runtime/dispatch/engines";
export { OperandLayout } from "@gemmsmith/runtime/dispatch/operand-layout";
export { BlockMultiplier, type Update } from "@gemmsmith/runtime/execute/blocks";
export { OverlapTest } from "@gemmsmith/runtime/execute/overlap-test";
export {
  createSubarray,
  elementTypes,
  type FloatArray,
  getArrayKind,
  getArrayLength,
  getRealDType,
  type RealOf,
} from "@gemmsmith/runtime/matrix/arrays";
export { type CopyAxis, copyStrided, mergeCopyAxes } from "@gemmsmith/runtime/matrix/copy";
export { createUnallocated } from "@gemmsmith/runtime/matrix/create";
export { computeCosSin, exp, expm1, getExponent, ldexp, log } from "@gemmsmith/runtime/matrix/elementary";
export { createError, createMismatchError, formatShape } from "@gemmsmith/runtime/matrix/errors";
export { checkExtraArguments } from "@gemmsmith/runtime/matrix/extra-arguments";
export { checkMutable } from "@gemmsmith/runtime/matrix/immutable";
export { broadcastShape, countElements, getExtent, getScalarsPerElement } from "@gemmsmith/runtime/matrix/layout";
export { haveCommonElement } from "@gemmsmith/runtime/matrix/overlap";
export { allocateResult } from "@gemmsmith/runtime/matrix/pool";
export type { ComplexDType, Matrix } from "@gemmsmith/runtime/matrix/types";
export { computeStagingLayout } from "@gemmsmith/runtime/plan/staging/layout";
export type { DType };

/** The types of a right-hand side for a matrix of this one: its own, or if it is real, the complex one of its precision. */
export type SideOf<T extends DType> =
  T | (T extends "float32" ? "complex64" : T extends "float64" ? "complex128" : never);
export { getThreadLimit } from "@gemmsmith/runtime/backends/backend";
export { computeModulus, divideComplex, storeSquareRoot } from "@gemmsmith/runtime/matrix/complex-arithmetic";
export { createComplexScalar } from "@gemmsmith/runtime/matrix/complex-scalar";
