import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** The directory that `npm run generate` writes and the builds read. */
export const outputDirectory: string = fileURLToPath(new URL("../../dist", import.meta.url));

/** Replaces the contents of `directory` with `files`. */
export function writeFiles(directory: string, files: Record<string, string>): void {
  rmSync(directory, { recursive: true, force: true });
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, path)), { recursive: true });
    writeFileSync(join(directory, path), text);
  }
}
