import { cpus } from "node:os";
import { backendTraits } from "@gemmsmith/generator/generated/manifest";
import manifest from "../../../../package.json" with { type: "json" };
import { getDefaultDispatcher } from "../dispatch/dispatcher.ts";
import { backendNames, tryLoadBackend } from "../execute/registry.ts";

const printLine = (label: string, text: string): void => console.log(`${label.padEnd(15)}${text}`);

export function printInfo(): void {
  const { bun, deno, node } = process.versions;
  const host = bun ? `Bun ${bun}` : deno ? `Deno ${deno}` : `Node ${node}`;
  printLine("gemmsmith", manifest.version);
  printLine("host", `${host}, ${process.platform}-${process.arch}`);
  printLine("cpu", `${cpus()[0]?.model.trim() ?? "unknown"}, ${cpus().length} logical cores`);
  console.log();
  for (const name of backendNames) {
    const outcome = tryLoadBackend(name);
    printLine(name, typeof outcome === "string" ? `cannot run: ${outcome}` : `runs, ${backendTraits[name].rounding}`);
  }
  // This comes last, so that the reasons are already printed if the environment selects an unavailable backend.
  const { backend, threads } = getDefaultDispatcher().context;
  console.log();
  printLine("default", backend.name);
  printLine("threads", String(threads));
}
