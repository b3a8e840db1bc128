/** Loads each backend at most once, and records the reason if loading fails. */

import { type BackendName, backendTraits } from "@gemmsmith/generator/generated/manifest";
import { loadAddon } from "#host";
import type { Backend } from "../backends/backend.ts";
import { jsRuntime } from "../backends/js/backend.ts";
import { createStagedBackend } from "../backends/linear-memory/backend.ts";
import { createNativeBackend } from "../backends/native/backend.ts";
import { createWasmBackend } from "../backends/wasm/backend.ts";
import { createError, createMismatchError, getErrorMessage } from "../matrix/errors.ts";
import { checkExtraArguments } from "../matrix/extra-arguments.ts";

export type { BackendName };

/** Fastest first. */
export const backendNames = Object.keys(backendTraits) as BackendName[];

function loadNativeBackend(name: BackendName): Backend {
  if (loadAddon) return createNativeBackend(loadAddon(), name);
  throw new Error("browsers cannot load native code");
}

const loaders = {
  c: loadNativeBackend,
  wat: createWasmBackend,
  ts: (name: BackendName) => createStagedBackend(name, jsRuntime),
};
const outcomes = new Map<BackendName, Backend | string>();

/** Returns the backend, or the reason that it cannot run here. */
export function tryLoadBackend(name: BackendName): Backend | string {
  let outcome = outcomes.get(name);
  try {
    outcome ??= loaders[backendTraits[name].language](name);
  } catch (error) {
    outcome = getErrorMessage(error);
  }
  outcomes.set(name, outcome);
  return outcome;
}

const isAvailable = (name: BackendName): boolean => typeof tryLoadBackend(name) !== "string";

/** Returns the backend named `requested`, or the fastest available one if that is undefined. */
export function requireBackend(requested: unknown, subject: string): Backend {
  const name = (requested === undefined ? backendNames.find(isAvailable) : requested) as BackendName;
  if (!backendNames.includes(name))
    throw createMismatchError("BACKEND", subject, `one of ${backendNames.join(", ")}`, name);
  const outcome = tryLoadBackend(name);
  if (typeof outcome === "string") throw createError("BACKEND", `${subject}: ${name} cannot run here: ${outcome}`);
  return outcome;
}

export interface BackendInfo {
  name: BackendName;
  /** Backends with the same rounding give the same bits. */
  rounding: "fused" | "unfused";
}

/** The backends that can run here, fastest first. */
export function backends(): BackendInfo[] {
  if (arguments.length > 0) checkExtraArguments("backends", 0, arguments);
  return backendNames.filter(isAvailable).map((name) => ({ name, rounding: backendTraits[name].rounding }));
}
