import { expect, test } from "vitest";
import { judge } from "../src/measurement.ts";
import { compare, geometricMean, median, race } from "../src/race.ts";

test("the median sorts by value, and averages the middle pair", () => {
  expect(median([10, 9, 100])).toBe(10);
  expect(median([4, 1, 30, 2])).toBe(3);
  expect(geometricMean([2, 8])).toBeCloseTo(4);
});

test("a comparison ignores drift that both share, and one disturbed round", () => {
  expect(compare([1, 2, 4, 8, 500], [2, 4, 8, 16, 32])).toEqual({ ratio: 2, noise: 0 });
  expect(compare([1, 1, 1], [0.8, 1, 1.2]).noise).toBeGreaterThan(compare([1, 1, 1], [0.9, 1, 1.1]).noise);
  expect(compare([1], [2]).noise).toBe(Infinity);
});

test("racers take turns, and a failed audit stops the race", async () => {
  let order = "";
  const racers = ["a", "b"].map((name) => ({ run: async () => (order += name) }));
  const seconds = await race(racers, { rounds: 4, turn: 1e-9 });
  expect(seconds.map((times) => times.length)).toEqual([4, 4]);
  expect(order).toMatch(/abbaabba$/);
  await expect(race([{ run() {}, audit: () => Promise.reject(new Error("wrong")) }])).rejects.toThrow("wrong");
});

test("a target is judged on its own rows, and is never met without a figure", () => {
  const rows = [0.5, 8].map((ratio, label) => ({ group: "g", label: `${label}`, values: {}, ratios: { ratio } }));
  const target = { text: "t", column: "ratio", test: "each at least", bound: 1 } as const;
  expect(judge(target, rows)).toMatchObject({ status: "missed", measured: 0.5, at: "g 0" });
  expect(judge({ ...target, test: "geometric mean at least" }, rows).status).toBe("met");
  expect(judge({ ...target, test: "each at most" }, rows)).toMatchObject({ status: "missed", measured: 8 });
  expect(judge({ ...target, where: (row) => row.label === "1" }, rows).status).toBe("met");
  expect(judge({ ...target, column: "absent" }, rows).status).toBe("not measured");
});

test("a clock too coarse to see one call does not make a turn endless", async () => {
  let calls = 0;
  // Each call takes a microsecond, and the clock ticks in milliseconds.
  const [seconds] = await race([{ run: () => calls++ }], {
    rounds: 5,
    turn: 0.01,
    clock: () => Math.floor(calls / 1000),
  });
  expect(calls).toBeLessThan(100_000);
  for (const time of seconds) expect(time * 1e6).toBeCloseTo(1, 0);
});
