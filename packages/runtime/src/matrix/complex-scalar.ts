/** The `{ re, im }` values that the library passes to its caller. */
import { createError } from "./errors.ts";
import type { Complex } from "./types.ts";

/** It has no `constructor`, so its instances print as object literals do, and compare deeply equal to them. */
const complexPrototype = {
  [Symbol.toPrimitive](this: Complex, hint: string): string {
    const text = `${this.re}${this.im < 0 ? "" : "+"}${this.im}i`;
    if (hint === "string") return text;
    throw createError("ARGUMENT", `cannot convert the complex scalar ${text} to a number; use its fields re and im`);
  },
};

/** Returns a complex scalar whose conversion to a number throws, where an object literal's would return NaN. */
export function createComplexScalar(re: number, im: number): Complex {
  const scalar: Complex = Object.create(complexPrototype);
  scalar.re = re;
  scalar.im = im;
  return scalar;
}
