import { createHash } from "node:crypto";
import { createRandom, max, mean, multiply, norm, real, toArray, transpose, zeros } from "@gemmsmith/runtime/index";
import { expect, test } from "vitest";
import { refusal } from "./support/refusal.ts";

// From NumPy's RandomState(seed): random_sample(2), standard_normal(3), random_sample(1000)[-1], standard_normal(2).
test.each([
  [
    0,
    [0.5488135039273248, 0.7151893663724195, 0.8795214830237301],
    [0.9787379841057392, 2.240893199201458, 1.8675579901499675, -0.977277879876411, -0.4990166379941829],
  ],
  [
    2 ** 32 - 1,
    [0.0976320289940138, 0.9123828453026218, 0.8949687901660589],
    [0.6484086742306527, 0.6693235306338161, -1.0805437227474493, 0.2845010447986309, 1.9726207278506782],
  ],
])("seed %i gives the stream of NumPy's RandomState", (seed, expectedUniform, expectedNormal) => {
  const { uniform, normal } = createRandom(seed);
  const draws = [uniform([2]), normal([3]), uniform([1000]), normal([2])].map(({ data }) => [...data]);
  expect([...draws[0], draws[2][999]]).toEqual(expectedUniform);
  expect([...draws[1], ...draws[3]]).toEqual(expectedNormal.map((x) => expect.closeTo(x, 14)));
});

test("normal variates have the same bits on every host", () => {
  const { data } = createRandom(1).normal([10_000]);
  expect(createHash("sha256").update(data.join()).digest("hex").slice(0, 16)).toMatchInlineSnapshot(
    `"33b59b7b11bc6676"`,
  );
});

test.each(["float32", "float64", "complex64", "complex128"])("%s variates have the documented moments", (dtype) => {
  const random = createRandom(7);
  const [gaussian, uniform] = [random.normal([40_000], { dtype }), random.uniform([40_000], { dtype })];
  expect([gaussian.dtype, uniform.dtype]).toEqual([dtype, dtype]);
  expect(norm(gaussian) / 200).toBeCloseTo(1, 1.7);
  expect(norm(mean(gaussian, { keepDims: true }))).toBeLessThan(0.02);
  // The real and imaginary parts have equal variances.
  if (dtype.startsWith("complex")) expect(mean(real(multiply(gaussian, gaussian)))).toBeCloseTo(0, 1.5);
  expect(mean(real(uniform))).toBeCloseTo(0.5, 2);
  expect(max(real(uniform))).toBeLessThan(1);
});

test.each(["uniform", "normal"])("%s does not depend on the layout of out, or on how calls split it", (method) => {
  const expected = toArray(createRandom(3)[method]([3, 5], { dtype: "complex64" }));
  const out = transpose(zeros([5, 3], "complex64", { planar: true }));
  expect(createRandom(3)[method]([3, 5], { out })).toBe(out);
  expect(toArray(out)).toEqual(expected);
  const random = createRandom(3);
  const parts = [3, 0, 1, 5].flatMap((length) => toArray(random[method]([length])));
  expect(parts).toEqual(toArray(createRandom(3)[method]([9])));
});

test("invalid arguments are rejected, and do not advance the stream", () => {
  for (const seed of [undefined, -1, 0.5, 2 ** 32, "1"])
    expect(refusal(() => createRandom(seed)).message).toContain("seed: expected an integer from 0 to 4294967295");
  const random = createRandom(0);
  expect(refusal(() => random.normal(3)).message).toContain("shape");
  expect(refusal(() => random.normal([3], { dtype: "int8" })).message).toContain("options.dtype");
  expect(refusal(() => random.uniform([3], { out: zeros([2]) })).message).toContain("options.out");
  expect(toArray(random.uniform([1]))).toEqual([0.5488135039273248]);
});
