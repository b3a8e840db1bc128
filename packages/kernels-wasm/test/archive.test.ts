import { expect, test } from "vitest";
import { archive } from "../src/archive.ts";
import { reader } from "../src/unpack.ts";

const noise = (length, seed) => Uint8Array.from({ length }, (_, at) => Math.imul((at + seed) ** 2, 0x9e3779b1) >>> 24);

test("modules come back as they went in, in any order, and repeats take almost no text", () => {
  const [first, second] = [noise(20_000, 1), noise(40_000, 50_000)];
  const modules = [
    ["first", first],
    ["empty", new Uint8Array()],
    ["one byte over and over", new Uint8Array(9000).fill(255)],
    ["second", second],
    ["nearly the first", first.with(10_000, ~first[10_000])],
  ];
  const whole = archive(modules);
  expect(whole.text).toMatch(/^[!-~]+$/);
  expect(whole.text.length - archive(modules.slice(0, -1)).text.length).toBeLessThan(200);
  for (const order of [modules, modules.toReversed()]) {
    const bytesOf = reader(whole);
    for (const [name, bytes] of order) expect(Buffer.compare(bytesOf(name), bytes), name).toBe(0);
  }
});
