/** Draws a register budget twice: as the outer product that one depth step computes, and as the register file. */
import type { Budget } from "@gemmsmith/generator/specs/budget";
import type { Row } from "@gemmsmith/generator/specs/schema";
import { element } from "./element.ts";

/** What one register holds, and what several do. */
const USES = {
  accumulators: ["sum of C", "sums of C"],
  a: ["vector of A", "vectors of A"],
  b: ["splat of B", "splats of B"],
  temporaries: ["temporary", "temporaries"],
} as const;
const uses = Object.keys(USES) as (keyof typeof USES)[];

const repeat = <T>(count: number, make: () => T): T[] => Array.from({ length: count }, make);
/** Beyond this many, more squares over the limit say nothing new. */
const MOST_DRAWN = 64;

function tile({ accumulators, a, b }: Budget, { mrReg, nr }: Row): HTMLElement {
  const cell = (use: string, count: number): HTMLElement =>
    element("span", "cell", ...repeat(count, () => element("i", use)));
  const row = (): HTMLElement[] => [
    cell("a", a / mrReg),
    ...repeat(nr, () => cell("accumulators", accumulators / mrReg / nr)),
  ];
  // B's registers hold one column at a time.
  const top = [cell("", 0), cell("b", b), ...repeat(nr - 1, () => cell("b later", b))];
  const grid = element("div", "tile", ...top, ...repeat(mrReg, row).flat());
  grid.style.setProperty("--columns", String(nr + 1));
  return element("figure", "", grid, element("figcaption", "", "One depth step"));
}

function registerFile(budget: Budget): HTMLElement {
  const taken: string[] = uses.flatMap((use) => repeat(budget[use], () => use));
  const registers = Array.from({ length: Math.min(MOST_DRAWN, Math.max(budget.used, budget.available)) }, (_, index) =>
    element("i", index < budget.available ? (taken[index] ?? "free") : "over"),
  );
  return element("figure", "", element("div", "file", ...registers), element("figcaption", "", "The register file"));
}

export function drawBudget(budget: Budget, row: Row): HTMLElement[] {
  const spare = budget.available - budget.used;
  const entries: [kind: string, count: number, text: string][] = [
    ...uses.map((use): [string, number, string] => [
      use,
      budget[use],
      `${budget[use]} ${USES[use][Number(budget[use] > 1)]}`,
    ]),
    ["b later", row.nr - 1, "later columns of B, in the same registers"],
    ["free", spare, `${spare} free`],
    ["over", -spare, `${-spare} too many`],
  ];
  const legend = entries
    .filter(([, count]) => count > 0)
    .map(([kind, , text]) => element("li", "", element("i", kind), text));
  return [tile(budget, row), registerFile(budget), element("ul", "legend", ...legend)];
}
