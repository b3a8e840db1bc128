/**
 * The loops for each precision. An import with a query string creates a second instance of the module, in bundlers as
 * in Node.
 */
/// <reference path="./copies.d.ts" />
import { elementTypes } from "../matrix/arrays.ts";
import type { DType } from "../matrix/types.ts";
import { loops as double } from "./loops.ts";
import { loops as single } from "./loops.ts?float32";

export type Loops = typeof double;

export const getLoops = (dtype: DType): Loops => (elementTypes[dtype].bytes === 4 ? (single as Loops) : double);
