import type { Route } from "../matrix/types.ts";
import { BUFFERS, STAGED } from "./steps.ts";
import type { PlanOptions } from "./types.ts";

export const hasBuffer = (mask: number, buffer: number): boolean => ((mask >> buffer) & 1) === 1;

/** The mutable state of a plan under construction. */
export class PlanBuilder {
  readonly options: PlanOptions;
  /** The length of each temporary buffer in scalars, starting from buffer `STAGED`. */
  readonly temporaries: number[] = new Array(BUFFERS - STAGED).fill(0);
  /** The route of the first product. */
  route: Route | undefined;

  constructor(options: PlanOptions) {
    this.options = options;
  }

  /** Ensures that the temporary `buffer` holds at least `scalarCount` scalars. */
  reserve(buffer: number, scalarCount: number): void {
    this.temporaries[buffer - STAGED] = Math.max(this.temporaries[buffer - STAGED], scalarCount);
  }

  canAccess(buffer: number): boolean {
    return buffer >= STAGED || hasBuffer(this.options.accessible, buffer);
  }
}

export type InternalOptions = Pick<PlanOptions, "sets" | "threads" | "overrides">;

/** Returns a builder for the standard method with no prepacked operand. `accessible` is a mask of buffers. */
export const createInternalBuilder = ({ sets, threads, overrides }: InternalOptions, accessible: number): PlanBuilder =>
  new PlanBuilder({ sets, method: "standard", threads, overrides, accessible, prepacked: 0, inMicropanels: 0 });
