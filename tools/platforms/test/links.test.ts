import { dirname, join, posix } from "node:path";
import { expect, test } from "vitest";
import { fs, glob } from "zx";
import { root } from "../src/tools.ts";

const textOf = (page) => fs.readFileSync(join(root, page), "utf8").replace(/^```.*?^```/gms, "");

/** A page's links within the repository, as paths from its root. */
const linksOf = (page) =>
  [...textOf(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(([, target, anchor]) => ({
    path: target ? posix.join(dirname(page), target) : page,
    anchor,
  }));

const anchorsOf = (page) =>
  [...textOf(page).matchAll(/^#+ (.*?)\r?$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test.each(glob.sync(["README.md", "docs/*.md"], { cwd: root }))("every link of %s leads somewhere", (page) => {
  const leads = ({ path, anchor }) => fs.existsSync(join(root, path)) && (!anchor || anchorsOf(path).includes(anchor));
  expect(linksOf(page).filter((link) => !leads(link))).toEqual([]);
});

test("the README links only to what the package installs", () => {
  const installed = [...fs.readJsonSync(join(root, "package.json")).files, "LICENSE"];
  const paths = linksOf("README.md").map(({ path }) => path);
  expect(paths.length).toBeGreaterThan(10);
  expect(paths.filter((path) => !installed.some((entry) => `${path}/`.startsWith(`${entry}/`)))).toEqual([]);
});
