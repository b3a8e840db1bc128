/** The peak resident memory of one call. A peak cannot be reset, so each call gets a process of its own. */
import type { Runner } from "./measurement.ts";
import type { DType } from "./problem.ts";
import { ask } from "./subprocess.ts";

export const MIB = 2 ** 20;

export interface Probed {
  dtype: DType;
  label: string;
  backend?: string;
  method?: string;
}

/** Makes the operands, which are not counted, and returns the call, which is. */
export type Probe = (probed: Probed) => Pick<Runner, "run" | "check">;

/** In bytes, for the `probe` that the module at this URL exports. */
export const peakMemory = (module: string, probed: Probed): Promise<number> =>
  ask(new URL("probes/memory-probe.ts", import.meta.url), { module, probed });
