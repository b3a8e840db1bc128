// A fresh copy of the repository, packed and installed as a user would.
import { delimiter, dirname, join } from "node:path";
import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { $, fs } from "zx";
import { pack as packRelease } from "../src/package.ts";
import { root, tool } from "../src/tools.ts";
import { outcomeOf, program, scratchFolder, userEnv } from "./support/consumer.ts";

const scratch = scratchFolder();
const repository = join(scratch, "repository");
const within = (cwd, env = {}) => $({ cwd, quiet: true, env: { ...userEnv, ...env } });

beforeAll(async () => {
  const listed = await within(root)`git ls-files -z --cached --others --exclude-standard`;
  for (const file of listed.stdout.split("\0").filter((file) => file && fs.existsSync(join(root, file)))) {
    await fs.copy(join(root, file), join(repository, file));
  }
  // Sharing the caches saves minutes for each build.
  for (const cache of [".cache/objects", ".turbo/cache"]) {
    await fs.ensureDir(join(root, cache));
    await fs.ensureSymlink(join(root, cache), join(repository, cache));
  }
  const git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];
  await within(repository)`${git} init && ${git} add --force . && ${git} commit --message test`;
});

/** Installs into a new project, and checks that import, require and the command all get this kind of backend. */
async function expectInstalled(language, ...source) {
  const project = await fs.mkdtemp(join(scratch, "project-"));
  await fs.writeJson(join(project, "package.json"), {});
  const { stderr } = await within(project)`npm install --no-audit --no-fund ${source}`;
  // npm 11 warns of any script that it counts as an install script, and a `prepare` in a tarball is one.
  expect(stderr).not.toMatch(/warn.*script/i);
  expect(await fs.readdir(join(project, "node_modules"))).toEqual([".bin", ".package-lock.json", "gemmsmith"]);
  for (const [file, format] of Object.entries({ "main.mjs": "esm", "main.cjs": "cjs" })) {
    await fs.writeFile(join(project, file), program("gemmsmith", format));
    expect(await outcomeOf(join(project, file))).toMatchObject({ language });
  }
  const { stdout } = await within(project)`npx --no gemmsmith info`;
  expect(stdout).toMatch(language === "c" ? /^scalar +runs/m : /^scalar +cannot run: no addon loads/m);
}

/** `npm pack`, which builds first. */
async function pack(env) {
  const destination = await fs.mkdtemp(join(scratch, "tarball-"));
  const { stdall } = await within(repository, env)`npm pack --pack-destination ${destination}`;
  return { tarball: join(destination, (await fs.readdir(destination))[0]), output: stdall };
}

describe("the tarball from npm pack", () => {
  let tarball = "";
  beforeAll(async () => {
    ({ tarball } = await pack());
  });
  const checker = (name) => join(import.meta.dirname, "../node_modules/.bin", name);

  test("installs alone, and runs natively", () => expectInstalled("c", tarball));

  test("passes publint", async () => {
    expect((await within(scratch)`${checker("publint")} run ${tarball} --strict`).stdout).not.toMatch(
      /Errors|Warnings/,
    );
  });

  test("passes arethetypeswrong", async () => {
    expect((await within(scratch)`${checker("attw")} ${tarball} --profile node16`).exitCode).toBe(0);
  });
});

test("without a C compiler the build says so, and the package runs on wasm", async () => {
  const { tarball, output } = await pack({ CC: "no-such-compiler" });
  expect(output).toContain("No C compiler (no-such-compiler) was found");
  await expectInstalled("wat", tarball);
});

test("it installs from git, and runs natively", () => expectInstalled("c", `git+file://${repository}`));

// The two halves are separate, since a whole install needs a registry that serves pnpm's own signatures.
describe("from git, with pnpm", () => {
  const pnpm = join(root, "node_modules/.bin/pnpm");

  test("the error prints the entry for allowBuilds", async () => {
    const project = await fs.mkdtemp(join(scratch, "project-"));
    await fs.writeJson(join(project, "package.json"), {});
    const { stdall } = await within(project)`${pnpm} add ${`git+file://${repository}`}`.nothrow();
    expect(stdall).toMatch(/allowBuilds:\s+.*gemmsmith.*: true/);
  });

  test("pnpm install, which prepares the clone, builds a package that runs natively", async () => {
    const clone = join(scratch, "clone");
    await within(scratch)`git clone ${repository} ${clone}`;
    await within(clone)`${pnpm} install`;
    await fs.writeFile(join(clone, "main.mjs"), program("gemmsmith"));
    expect(await outcomeOf(join(clone, "main.mjs"))).toMatchObject({ language: "c" });
  });
});

test("the release is packed under npm 12", async () => {
  vi.stubEnv("PATH", dirname(await tool("npm")) + delimiter + process.env.PATH);
  onTestFinished(() => vi.unstubAllEnvs());
  expect((await $`npm --version`).stdout).toMatch(/^12\./);
  await expectInstalled("c", await packRelease([], join(scratch, "release"), true));
});
