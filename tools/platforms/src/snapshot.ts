/** The committed digests, by rounding class. */
import { readFileSync, writeFileSync } from "node:fs";
import type { Digests, DigestsByBackend, Rounding } from "./digest.ts";

export type Snapshot = Record<Rounding, Digests>;

const file = new URL("../snapshots/digests.json", import.meta.url);

export const readSnapshot = (): Snapshot => JSON.parse(readFileSync(file, "utf8"));

/** What a backend must give. On js, "3m" runs as the standard method. */
export function expectedOf(snapshot: Snapshot, backend: string, rounding: Rounding): Digests {
  const own = snapshot[rounding];
  const keyOf = (key: string): string => (backend === "js" ? key.replace("3m", "standard") : key);
  return Object.fromEntries(Object.keys(own).map((key) => [key, own[keyOf(key)]]));
}

/** A line for each digest that is not the snapshot's. */
export function differences(found: DigestsByBackend, snapshot: Snapshot = readSnapshot()): string[] {
  return Object.entries(found).flatMap(([backend, { rounding, digests }]) => {
    const expected = expectedOf(snapshot, backend, rounding);
    return Object.keys({ ...expected, ...digests })
      .filter((key) => digests[key] !== expected[key])
      .map((key) => `${backend}, ${key}: expected ${expected[key]} (${rounding}), got ${digests[key]}`);
  });
}

/** Replaces the snapshot, provided that both classes ran and that the backends of each agree. */
export function writeSnapshot(found: DigestsByBackend): void {
  const first = (requested: Rounding): Digests => {
    const backend = Object.values(found).find(({ rounding }) => rounding === requested);
    if (!backend) throw new Error(`no ${requested} backend runs here`);
    return backend.digests;
  };
  const snapshot = { fused: first("fused"), unfused: first("unfused") };
  const lines = differences(found, snapshot);
  if (lines.length > 0) throw new Error(`the backends disagree:\n${lines.join("\n")}`);
  writeFileSync(file, `${JSON.stringify(snapshot, null, 2)}\n`);
}
