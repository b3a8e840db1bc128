import { backendNames } from "@gemmsmith/runtime/execute/registry";
import * as gemmsmith from "@gemmsmith/runtime/index";
import { expect, test } from "vitest";
import * as linalg from "../../../packages/linalg/src/index.ts";
import { digest } from "../src/digest.ts";
import { differences, expectedOf, readSnapshot } from "../src/snapshot.ts";

const snapshot = readSnapshot();

for (const backend of backendNames) {
  const rounding = gemmsmith.backends().find(({ name }) => name === backend)?.rounding;
  test.skipIf(!rounding)(`${backend} gives the committed digests (to accept new bits: npm run digests:update)`, () => {
    expect(digest({ ...gemmsmith, ...linalg }, backend)).toEqual(expectedOf(snapshot, backend, rounding));
  });
}

test("the digests tell the rounding classes apart", () => {
  const lines = differences({ js: { rounding: "fused", digests: snapshot.unfused } });
  expect(lines.filter((line) => line.includes("standard"))).toHaveLength(4);
});

test("a missing digest is a difference", () => {
  expect(differences({ js: { rounding: "unfused", digests: {} } })).toHaveLength(Object.keys(snapshot.unfused).length);
});
