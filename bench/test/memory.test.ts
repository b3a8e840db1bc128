import { expect, test } from "vitest";
import { MIB, peakMemory } from "../src/memory.ts";

test("a call's peak memory leaves out that of the process that asks for it", async () => {
  const ballast = Buffer.alloc(400 * MIB, 1);
  const module = "data:text/javascript,export const probe = () => ({ run: () => Buffer.alloc(64 << 20, 1) })";
  const peak = await peakMemory(module, { dtype: "float64", label: "" });
  expect(peak).toBeGreaterThan(48 * MIB);
  expect(peak).toBeLessThan(ballast.length / 2);
});
