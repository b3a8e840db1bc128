/** The engine rejects JavaScript's writes to an immutable ArrayBuffer. Node-API has no such check, so this is the addon's. */
import { getArrayBuffer, getArrayKind, type ScalarArray } from "./arrays.ts";
import { createError } from "./errors.ts";

/** Where it is false, the check costs a small call nothing. */
const HAS_IMMUTABLE_BUFFERS = /* @__PURE__ */ Object.hasOwn(ArrayBuffer.prototype, "immutable");

const isImmutable = (array: ScalarArray | undefined): boolean =>
  getArrayKind(array) !== undefined &&
  (getArrayBuffer(array as ScalarArray) as { immutable?: boolean }).immutable === true;

/** Throws if `data` or `imag`, the arrays of a result, views an immutable ArrayBuffer. */
export function checkMutable(data: ScalarArray, imag?: ScalarArray): void {
  if (HAS_IMMUTABLE_BUFFERS && (isImmutable(data) || isImmutable(imag)))
    throw createError("ARGUMENT", "cannot write a result to an immutable ArrayBuffer");
}
