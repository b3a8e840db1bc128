import { expect, test } from "vitest";
import { solveRiccati } from "../../../../examples/regulator.js";
import { operand } from "../decompositions/support/dense.ts";
import fixtures from "./fixtures/mpmath.json" with { type: "json" };
import { createOperand } from "./support/forward-error.ts";
import { identity } from "./support/ratios.ts";

test.each(fixtures.riccati)("the regulator example solves a plant whose units span $decades decades", ({ a, g, p }) => {
  const n = a.length;
  const { data } = solveRiccati(
    createOperand(a, "float64"),
    createOperand(g, "float64"),
    operand(identity(n), "float64"),
  );
  const errors = p.flatMap((row, i) =>
    row.map(([entry], j) => Math.abs(data[i * n + j] - entry) / Math.sqrt(p[i][i][0] * p[j][j][0])),
  );
  expect(Math.max(...errors)).toBeLessThan(1e-11);
});
