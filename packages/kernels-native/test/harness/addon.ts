import { type BackendName, backendTraits } from "@gemmsmith/generator/generated/manifest";
import { AMX } from "../../../runtime/src/backends/native/backend.ts";
import { tryLoadBackend } from "../../../runtime/src/execute/registry.ts";
import type { Addon } from "../../../runtime/src/host/addon.ts";
import { loadAddon } from "../../../runtime/src/host/node.ts";

export const nativeNames = (Object.keys(backendTraits) as BackendName[]).filter(
  (name) => backendTraits[name].language === "c",
);

export const runsHere = (name: BackendName): boolean => typeof tryLoadBackend(name) !== "string";

/** The addon that the build made; undefined if there was no C compiler. */
export const addon: Addon | undefined = runsHere("scalar") ? loadAddon() : undefined;

// Tests hand it recorded jobs for every set that the CPU has, with no planner to ask first.
if (addon && !addon.permitAmx()) addon.backends[AMX] &&= false;
