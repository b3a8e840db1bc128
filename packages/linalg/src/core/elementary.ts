/** The elementary functions that have the same bits on every JavaScript engine. */
export { computeCosSin, exp, expm1, getExponent, ldexp, log } from "./runtime.ts";
