/** Finds and loads the addon. */

import { resolve } from "node:path";
import { FINGERPRINT } from "@gemmsmith/generator/generated/job";
import { addonPath } from "#addon-path";
import { getErrorMessage } from "../matrix/errors.ts";
import type { Addon } from "./addon.ts";
import { fs } from "./builtins.ts";
import { checkNotTruncated } from "./elf.ts";

function openAddon(path: string): Addon {
  if (!fs.existsSync(path)) throw new Error("no such file");
  checkNotTruncated(path);
  // Bundlers rewrite `require` and leave this alone. Each copy of the runtime gets an instance of its own.
  const module = { exports: {} as Addon };
  process.dlopen(module, path);
  if (module.exports.fingerprint !== FINGERPRINT) throw new Error("it was built for another version of gemmsmith");
  return module.exports;
}

/** Returns this platform's addon, or the reason that it cannot be loaded. */
export function findAddon(): Addon | string {
  let path: string | undefined;
  try {
    path = resolve(addonPath(`${process.platform}-${process.arch}`));
    return openAddon(path);
  } catch (error) {
    return `no addon loads: ${path ? `${path}: ` : ""}${getErrorMessage(error)}`;
  }
}
