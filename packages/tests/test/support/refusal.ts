import { clone } from "../../reference/elements.js";
import { difference } from "../../reference/verify.js";

export const isRefusal = (error) =>
  (error instanceof TypeError || error instanceof RangeError) && /^ERR_GEMMSMITH_[A-Z_]+$/.test(error.code);

/** Returns the error that `call` throws, having checked that it is one of ours and that `c` was not written. */
export function refusal(call, c) {
  const before = c && clone(c);
  try {
    call();
  } catch (error) {
    if (!isRefusal(error)) throw error;
    const change = c && difference(c, before);
    if (change) throw new Error(`C was written before "${error.message}": ${change}`);
    return error;
  }
  throw new Error("the call was accepted");
}
