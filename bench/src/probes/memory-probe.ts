/** The process behind `peakMemory`. */
import { readFileSync } from "node:fs";
import type { Probe, Probed } from "../memory.ts";
import { serve } from "../subprocess.ts";

/** On Linux `maxRSS` starts at the size of the parent process, which `VmHWM` does not. */
function peakKiB(): number {
  if (process.platform !== "linux") return process.resourceUsage().maxRSS;
  return Number(/^VmHWM:\s*(\d+)/m.exec(readFileSync("/proc/self/status", "utf8"))?.[1]);
}

await serve(async ({ module, probed }: { module: string; probed: Probed }): Promise<number> => {
  const probe: Probe = (await import(module)).probe;
  const { run, check } = probe(probed);
  const before = process.memoryUsage.rss();
  const result = run();
  const peak = peakKiB() * 1024;
  check?.(result as never);
  return Math.max(peak - before, 0);
});
