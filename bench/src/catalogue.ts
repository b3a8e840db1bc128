/** The suites: each file in suites/ is one, named after the file, and exports `suite`. */
import { readdirSync } from "node:fs";
import { basename } from "node:path";
import type { Suite } from "./measurement.ts";

const FOLDER = new URL("suites/", import.meta.url);

export const SUITE_NAMES = readdirSync(FOLDER)
  .filter((file) => file.endsWith(".ts"))
  .map((file) => basename(file, ".ts"));

export const loadSuite = async (name: string): Promise<Suite> => (await import(`${FOLDER}${name}.ts`)).suite;
