/** Records whether all wasm kernels were compiled in advance, for a host that cannot compile them on demand. */
import { getErrorMessage } from "../../matrix/errors.ts";

let failureReason: string | undefined = 'gemmsmith was not resolved with the export condition "workerd"';

export function precompileKernels(compileAllUnits: () => void): void {
  try {
    compileAllUnits();
    failureReason = undefined;
  } catch (error) {
    failureReason = getErrorMessage(error);
  }
}

/** Throws unless `precompileKernels` has succeeded. */
export function checkPrecompiled(): void {
  if (failureReason !== undefined) throw new Error(`the kernels were not compiled at start-up: ${failureReason}`);
}
