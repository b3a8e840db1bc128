/** The functions of addon.c, and the FMA limit that it measures. */
import { createRequire } from "node:module";
import type { Entrant } from "../measurement.ts";
import { isSingle, type Reals } from "../problem.ts";
import { isInstalled, PEERS } from "./install.ts";

export type Routine = (a: Reals, b: Reals, c: Reals) => void;

interface Addon {
  invoke(file: string, symbol: string, argument: number, returnsText: 0): number;
  invoke(file: string, symbol: string, argument: number, returnsText: 1): string;
  mklVersion(file: string, symbol: string): string;
  bind(file: string, symbol: string, type: number, kind: number, integers: Int32Array): Routine;
  fma(bits: number, steps: number): number;
}

export const addon = (): Addon => createRequire(import.meta.url)(PEERS.addon.file);

export const hasFma = (bits: number): boolean => isInstalled("addon") && addon().fma(bits, 1) > 0;

/** About a millisecond: long enough to hide the call. */
const STEPS = 500_000;

/** The speed of nothing but FMAs, at the first of these vector widths that the CPU has. */
export function fmaLimit(...widths: number[]): Entrant {
  return ({ dtype }) => {
    const bits = widths.find(hasFma);
    if (!bits) return [];
    const { fma } = addon();
    // The same pipes take twice as many single-precision lanes.
    const flops = fma(bits, STEPS) * (isSingle(dtype) ? 2 : 1);
    return [{ name: `FMA-${bits}`, team: "limit", flops, run: () => fma(bits, STEPS) }];
  };
}
