import { readFileSync } from "node:fs";

/** The printers' only file access. It is a separate module so that a browser build can replace it. */
export function readTemplate(name: string): string {
  return readFileSync(new URL(`../../templates/${name}.hbs`, import.meta.url), "utf8");
}
