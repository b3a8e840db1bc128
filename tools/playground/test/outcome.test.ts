import { expect, test } from "vitest";
import { shippedRow } from "../src/kernel.ts";
import { judge } from "../src/outcome.ts";

const shipped = { backend: "wasm-simd128", row: shippedRow("wasm-simd128", "float32", "standard") } as const;
const other = { ...shipped, row: { ...shipped.row, unroll: shipped.row.unroll + 1 } };

/** The shipped kernel takes 1 s in each round, and the loop 8. */
const outcomeOf = (kernel, seconds) =>
  judge(
    [{ role: "usual", kernel: shipped }, { role: "custom", kernel }, { role: "loop" }],
    [seconds.map(() => 1), seconds, seconds.map(() => 8)],
    1e9,
  );

test.each([
  ["a steady win", [0.8, 0.8, 0.8, 0.8, 0.8], "Your tile is 1.25 times faster"],
  ["a steady loss", [2, 2, 2, 2, 2], "Your tile is 2.00 times slower"],
  ["a slight lead", [0.98, 0.98, 0.98, 0.98, 0.98], "A tie: the 2%"],
  ["a lead within the noise", [0.5, 0.6, 0.8, 1.1, 1.4], "A tie: the 25%"],
])("%s", (_, seconds, finding) => {
  expect(outcomeOf(other, seconds).findings).toEqual([
    "A plain matmul is 8.00 times faster than the plain loop.",
    expect.stringContaining(finding),
  ]);
});

test("the shipped tile ties with itself however it was timed, and the spread shows the difference", () => {
  const { results, findings } = outcomeOf(shipped, [2, 2, 2, 2]);
  for (const result of results.slice(0, 2)) expect(result).toMatchObject({ gflops: 0.75, low: 0.5, high: 1 });
  expect(findings[1]).toMatch(/^A tie.*100%/);
});

test("on a busy machine the headline is the ratio of two bars", () => {
  // Within rounds the median ratio is 12.
  const seconds = [
    [1, 1, 2, 2, 2],
    [12, 12, 8, 24, 8],
  ];
  const { results, findings } = judge([{ role: "usual", kernel: shipped }, { role: "loop" }], seconds, 12e9);
  expect(results.map(({ gflops }) => gflops)).toEqual([6, 1]);
  expect(findings).toEqual(["A plain matmul is 6.00 times faster than the plain loop."]);
});
