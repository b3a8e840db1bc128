import { backends } from "gemmsmith";
import { expect, test } from "vitest";
import { eachOf } from "./support/backends.ts";
import { ROUTES } from "./support/engines.ts";
import { node } from "./support/node.ts";
import { declaredBackends, exhaustive } from "./support/sampling.ts";

eachOf(exhaustive ? declaredBackends() : [backends()[0].name], ({ backend, rounding }) => {
  test("the built package passes the conformance sweep, on every route", async () => {
    const report = JSON.parse(await node(["reference/conformance.js", backend]));
    expect(report).toMatchObject({ backend, rounding });
    expect(Object.keys(report.routes).sort()).toEqual([...ROUTES, "scale"].sort());
  });
});

test("the sweep fails on a backend that does not exist", async () => {
  await expect(node(["reference/conformance.js", "abacus"])).rejects.toThrow("abacus");
});
