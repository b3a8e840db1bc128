// Every ```js block of the README and docs/ runs, as a module of its own, against the built package, and
// compiles as strict TypeScript.
// A comment after a one-line console.log(...) is taken as what it prints, white space aside.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { evaluate, ROOT } from "./support/node.ts";
import { project } from "./support/typescript.ts";

const pages = ["README.md", ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)].filter(
  (page) => page.endsWith(".md") && existsSync(join(ROOT, page)),
);

const snippets = pages.flatMap((page) => {
  const text = readFileSync(join(ROOT, page), "utf8");
  return [...text.matchAll(/^ *```(?:js|javascript)\r?\n(.*?)^ *```/gms)].map(({ 1: source, index }) => ({
    place: `${page}:${text.slice(0, index).split("\n").length}`,
    source,
  }));
});

const squeezed = (text) => text.replace(/\s/g, "");

test("the docs have snippets", () => expect(snippets.length).toBeGreaterThan(0));

const fileOf = (place) => `${place.replace(/\W/g, "-")}.ts`;
const { errors } = project(Object.fromEntries(snippets.map(({ place, source }) => [fileOf(place), source])), {
  types: ["node"],
});

test.each(snippets)("$place", async ({ place, source }) => {
  expect(errors(fileOf(place))).toBe("");
  const output = squeezed(await evaluate(source));
  for (const [, printed] of source.matchAll(/^console\.log\(.*\); +\/\/ (.*)$/gm)) {
    expect(output).toContain(squeezed(printed));
  }
});
