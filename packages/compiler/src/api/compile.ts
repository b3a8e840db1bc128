import type { Engine } from "@gemmsmith/runtime/api/engine";
import { checkKeys } from "@gemmsmith/runtime/dispatch/check";
import type { Dispatcher } from "@gemmsmith/runtime/dispatch/dispatcher";
import { getDispatcher } from "@gemmsmith/runtime/dispatch/engines";
import { createMismatchError } from "@gemmsmith/runtime/matrix/errors";
import { checkExtraArguments } from "@gemmsmith/runtime/matrix/extra-arguments";
import { type AnyFunction, CompiledFunction } from "../run/function.ts";

export interface CompileOptions {
  /** The engine of the top-level functions while the function runs. Default: their own. */
  engine?: Engine | undefined;
}

/** How a compiled function runs for one signature. */
export interface CompileInfo {
  /** The count of calls that run in compiled code. */
  compiledOperations: number;
  /** The names of the other calls, in order. */
  ordinaryCalls: string[];
  /** Present if the whole function runs uncompiled, and says why. */
  uncompiledReason?: string;
}

const compiledFunctions = /* @__PURE__ */ new WeakMap<object, CompiledFunction>();

/** Returns the dispatcher of `options.engine`, or undefined if there is none. */
export function readEngineOption(options: unknown): Dispatcher | undefined {
  const { engine } = checkKeys(options, ["engine"]);
  return engine === undefined ? undefined : getDispatcher(engine, "options.engine");
}

/**
 * A function with the results, writes, bits and errors of `fn`, which runs its small matrix operations as one
 * WebAssembly call. `fn` itself runs once for each signature, so numbers that it captures are constants.
 */
// biome-ignore lint/suspicious/noExplicitAny: with `never`, a parameter without an annotation would accept no argument
export function compile<Fn extends (...args: any[]) => unknown>(fn: Fn, options?: CompileOptions): Fn {
  if (arguments.length > 2) checkExtraArguments("compile", 2, arguments);
  if (typeof fn !== "function") throw createMismatchError("ARGUMENT", "fn", "a function", fn);
  const state = new CompiledFunction(fn as unknown as AnyFunction, readEngineOption(options));
  function callCompiled(this: unknown, ...args: unknown[]): unknown {
    return state.call(this, args);
  }
  compiledFunctions.set(callCompiled, state);
  return Object.defineProperties(callCompiled, {
    name: { value: fn.name },
    length: { value: fn.length },
  }) as unknown as Fn;
}

/** For each signature so far: how many calls are compiled, and which are not. */
export function getCompileInfo(compiled: (...args: never[]) => unknown): CompileInfo[] {
  if (arguments.length > 1) checkExtraArguments("getCompileInfo", 1, arguments);
  const state = compiledFunctions.get(compiled);
  if (!state) throw createMismatchError("ARGUMENT", "compiled", "a function that compile returned", compiled);
  return state.specializations.map(({ program, reason }) =>
    program
      ? { compiledOperations: program.listCalls(true).length, ordinaryCalls: program.listCalls(false) }
      : { compiledOperations: 0, ordinaryCalls: [], uncompiledReason: reason as string },
  );
}
