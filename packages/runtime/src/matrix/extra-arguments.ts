/**
 * Rejects arguments beyond those that a public function takes. Each function starts with
 *
 *     if (arguments.length > 2) checkExtraArguments("name", 2, arguments);
 *
 * The comparison is at the call site so that optimised code never allocates `arguments`. A rest parameter would change
 * the function's type, and a shared wrapper would add a megamorphic call.
 */
import { createError, formatValue } from "./errors.ts";

/** Returns whether `args` are the element, the index and the array that `Array.prototype.map` passes to its callback. */
export function isArrayCallback(args: IArguments): boolean {
  const [element, index, array] = args;
  return args.length === 3 && Number.isInteger(index) && Array.isArray(array) && Object.is(array[index], element);
}

/** Throws if an argument after the first `maxCount` is not `undefined`. `hint` is appended to the message. */
export function checkExtraArguments(functionName: string, maxCount: number, args: IArguments, hint = ""): void {
  if (isArrayCallback(args)) return;
  for (let index = maxCount; index < args.length; index++) {
    if (args[index] === undefined) continue;
    const expected = `at most ${maxCount} argument${maxCount === 1 ? "" : "s"}`;
    const remedy = `remove argument ${index + 1} (${formatValue(args[index])})${hint}`;
    throw createError("ARGUMENT", `${functionName}: expected ${expected}, got ${args.length}; ${remedy}`);
  }
}
