import { join } from "node:path";
import { expect, test } from "vitest";
import { $, fs, YAML } from "zx";
import { legs, runners } from "../src/legs.ts";
import { root, tool } from "../src/tools.ts";

const shell = $({ cwd: root, nothrow: true });

test("the GitHub workflow passes actionlint", async () => {
  expect(await shell`${await tool("actionlint")}`).toMatchObject({ exitCode: 0, stdout: "" });
});

test("its matrix has every leg, with a runner", async () => {
  const { include } = await shell`node tools/platforms/src/workflow-matrix.ts`.json();
  expect(include.filter(({ runner }) => runner).map(({ leg }) => leg)).toEqual(Object.keys(legs));
});

test("every runner has a job that builds natively", async () => {
  const { jobs } = YAML.parse(await fs.readFile(join(root, ".github/workflows/ci.yml"), "utf8"));
  const entries = jobs.native.strategy.matrix.include.map(({ target, runner }) => [target, runner]);
  expect(Object.fromEntries(entries)).toEqual(runners);
});
