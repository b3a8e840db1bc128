/** The status codes of the addon. */
import type { Status } from "../../host/addon.ts";
import { createError } from "../../matrix/errors.ts";

const OVERLAP = 1;
const BAD_ARRAY = 2;
const NO_MEMORY = 3;
export const NOT_FINITE = 5;

/** Returns true for success and false for a possible overlap. Throws for any other status. */
export function checkStatus(status: Status): boolean {
  if (status === undefined || status === OVERLAP) return status === undefined;
  if (status === NO_MEMORY) throw createError("OUT_OF_MEMORY", "the addon could not allocate its workspace");
  throw createError(
    "BOUNDS",
    status === BAD_ARRAY ? "an array is shorter than its matrix" : "the addon rejected the job",
  );
}
