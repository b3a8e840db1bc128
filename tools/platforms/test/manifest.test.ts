import { join } from "node:path";
import { expect, test } from "vitest";
import { fs } from "zx";
import { root } from "../src/tools.ts";

const { scripts } = fs.readJsonSync(join(root, "package.json"));

test("the package has no script that npm counts as an install script", () => {
  expect(Object.keys(scripts).filter((name) => /^((pre|post)?install|prepare)$/.test(name))).toEqual([]);
});
