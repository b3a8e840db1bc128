/** A name for this CPU's cores. Virtual machines give one model name, such as "AMD EPYC", to several generations. */
import { existsSync, readFileSync } from "node:fs";

/** Server cores, by CPUID's family and a range of its models. */
const CORES: [name: string, family: number, first: number, last?: number][] = [
  ["Skylake", 6, 0x55],
  ["Ice Lake", 6, 0x6a],
  ["Sapphire Rapids", 6, 0x8f],
  ["Granite Rapids", 6, 0xad],
  ["Emerald Rapids", 6, 0xcf],
  ["Zen 1", 0x17, 0x00, 0x0f],
  ["Zen 2", 0x17, 0x30, 0x3f],
  ["Zen 3", 0x19, 0x00, 0x0f],
  ["Zen 4", 0x19, 0x10, 0x1f],
  ["Zen 5", 0x1a, 0x00, 0x1f],
];

const cpuinfo = (): string => (existsSync("/proc/cpuinfo") ? readFileSync("/proc/cpuinfo", "utf8") : "");

/** For a CPU that is not listed, it is the model's name, shortened. */
export function coreName(modelName: string, info = cpuinfo()): string {
  const [family, model] = ["cpu family", "model"].map((key) => Number(info.match(`(?:^|\\n)${key}\\s*: (\\d+)`)?.[1]));
  const known = CORES.find(([, own, first, last = first]) => own === family && model >= first && model <= last);
  return (
    known?.[0] ??
    modelName
      .replace(/\((R|TM)\)|\b(CPU|Processor|\d+-Core)\b|@/g, "")
      .replace(/\s+/g, " ")
      .trim()
  );
}
