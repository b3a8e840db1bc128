export { generate, getSetPath, printSet, printSharedFiles } from "./emit/files.ts";
export { outputDirectory, writeFiles } from "./emit/output.ts";
export { type IsaName, isas } from "./isa/index.ts";
export { getUnitPath, libraries } from "./kernels/libraries.ts";
export type { DType } from "./specs/dtypes.ts";
export { linalgTargets } from "./specs/linalg-target.ts";
export { type RowInput, SpecError, type Specs } from "./specs/schema.ts";
export { type KernelSet, resolveRow, resolveSpecs } from "./specs/sets.ts";
export { tiles } from "./specs/tiles.ts";
