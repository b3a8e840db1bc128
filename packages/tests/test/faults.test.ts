/** wasm memory that cannot grow, under V8's own limit. */
import { expect, test } from "vitest";
import { inChild, OUT_OF_MEMORY } from "./faults-child.ts";

const limitedTo = (mebibytes) => [`--wasm-max-mem-pages=${16 * mebibytes}`];

test("a product that does not fit gets a clear error with C untouched, and the next one works", async () => {
  const scenario = ({ createEngine, filled, values, attempt }) => {
    const { gemm, matmul } = createEngine({ backend: "wasm-simd128" });
    const [a, c] = [filled(600, 600, 1), filled(600, 600, 7)];
    const outcomes = [{}, {}, { beta: 2 }, { method: "strassen" }].map((options) =>
      attempt(() => gemm(a, a, c, options)),
    );
    return { outcomes, c: values(c), next: values(matmul(filled(50, 50, 2), filled(50, 50, 3))) };
  };
  const expected = { outcomes: Array(4).fill(OUT_OF_MEMORY), c: [7], next: [300] };
  expect(await inChild(scenario, null, limitedTo(1))).toEqual(expected);
});

test("prepacked operands that together outgrow wasm memory all keep working", async () => {
  const scenario = ({ createEngine, prepack, filled, values }) => {
    const { matmul } = createEngine({ backend: "wasm-simd128" });
    const held = Array.from({ length: 30 }, (_, index) => prepack(filled(256, 512, index), "a"));
    const b = filled(512, 40, 2);
    const rounds = [0, 1].map(() => held.flatMap((a) => values(matmul(a, b))));
    return { rounds, large: values(matmul(filled(600, 600, 1), filled(600, 600, 1))) };
  };
  const round = Array.from({ length: 30 }, (_, index) => 1024 * index);
  expect(await inChild(scenario, null, limitedTo(16))).toEqual({ rounds: [round, round], large: [600] });
});
