/** Stores micropanels in ordinary typed arrays. */
import { allocateArray, createSubarray } from "../../matrix/arrays.ts";
import type { PrepackRequest } from "../../plan/types.ts";
import type { Micropanels } from "../backend.ts";

/** Large arrays start 16 bytes into a page, after malloc's header; this many more bytes align them to a cache line. */
const ALIGNMENT_PADDING = 48;

export function allocateInArray({ precision, scalarCount }: PrepackRequest): Micropanels {
  const array = allocateArray(precision === 4 ? "Float32Array" : "Float64Array", scalarCount + ALIGNMENT_PADDING);
  const binding = {
    data: createSubarray(array, ALIGNMENT_PADDING / precision, scalarCount),
    imag: undefined,
    offset: 0,
  };
  return { getBinding: () => binding };
}
