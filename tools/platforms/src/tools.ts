/** Programs that the release, the matrix and the system tests need, installed under .cache/tools on first use. */
import { join } from "node:path";
import { $, fs, glob, tmpdir } from "zx";

export const root: string = join(import.meta.dirname, "../../..");
const toolsFolder = join(root, ".cache/tools");

/** Returns the command that installs a tool under `prefix`. */
type Installer = (prefix: string) => string[];

const fromConda =
  (...specs: string[]): Installer =>
  (prefix) => ["micromamba", "create", "--yes", "--prefix", prefix, "--channel", "conda-forge", ...specs];

const fromNpm =
  (...specs: string[]): Installer =>
  (prefix) => ["npm", "install", "--ignore-scripts", "--no-audit", "--no-fund", "--prefix", prefix, ...specs];

/** Each tool's installer, and its path under the prefix. Bun and Deno are their makers' own builds. */
const tools = {
  zig: { install: fromConda("zig=0.15.2"), path: "bin/zig" },
  libdeflate: { install: fromConda("libdeflate=1"), path: "bin/libdeflate-gzip" },
  actionlint: { install: fromConda("actionlint=1"), path: "bin/actionlint" },
  "node-windows": { install: fromConda("--platform", "win-64", "--no-deps", "nodejs"), path: "node.exe" },
  bun: { install: fromNpm("@oven/bun-linux-x64@1.5"), path: "node_modules/@oven/bun-linux-x64/bin/bun" },
  deno: { install: fromNpm("@deno/linux-x64-glibc@2.9"), path: "node_modules/@deno/linux-x64-glibc/deno" },
  // These are large, and only the deployment tests use them, so they stay out of the workspace.
  deployment: {
    install: fromNpm(
      "@vercel/nft@1",
      "jest@30",
      "jest-environment-jsdom@30",
      "metro@0.88",
      "webpack@5",
      "workerd@1.20270101.1",
    ),
    path: "node_modules",
  },
  npm: { install: fromNpm("npm@12"), path: "node_modules/.bin/npm" },
};

/** Returns the tool's path, after installing it if necessary. */
export async function tool(name: keyof typeof tools): Promise<string> {
  const { install, path } = tools[name];
  const prefix = join(toolsFolder, name);
  if (!(await fs.pathExists(join(prefix, path)))) {
    console.log(`Installing ${name} in ${prefix}.`);
    await $`${install(prefix)}`.quiet();
  }
  return join(prefix, path);
}

/**
 * A root file system with Debian 13's Node and musl for arm64, from the host's Debian mirror; Debian 12's is too old. apt keeps
 * its state aside, so the host's packages are untouched.
 */
export async function arm64Root(): Promise<string> {
  const sysroot = join(toolsFolder, "arm64");
  if (await fs.pathExists(sysroot)) return sysroot;
  console.log("Unpacking Debian's Node for arm64.");
  const state = tmpdir();
  await fs.ensureFile(join(state, "status"));
  await fs.ensureDir(join(state, "lists/partial"));
  const [mirror] = await $`apt-get indextargets --format '$(REPO_URI)' 'Label: Debian'`.lines();
  if (!mirror) throw new Error("apt lists no Debian mirror; on Debian, run apt-get update");
  const keyring = "/usr/share/keyrings/debian-archive-keyring.gpg";
  await fs.writeFile(join(state, "sources.list"), `deb [signed-by=${keyring}] ${mirror} trixie main\n`);
  const options = Object.entries({
    "APT::Architecture": "arm64",
    "APT::Architectures": "arm64",
    "Dir::Etc::SourceList": join(state, "sources.list"),
    "Dir::Etc::SourceParts": "-",
    "Dir::State": state,
    "Dir::State::status": join(state, "status"),
    "Dir::Cache": state,
  }).map(([key, value]) => `-o${key}=${value}`);
  await $`apt-get ${options} update`.quiet();
  await $`apt-get ${options} install --yes --download-only --no-install-recommends nodejs musl`.quiet();
  for (const archive of await glob("archives/*.deb", { cwd: state, absolute: true })) {
    await $`dpkg-deb --extract ${archive} ${join(state, "root")}`;
  }
  // Programs name their loader under /lib, which Debian 13 has only as a link.
  await fs.symlink("usr/lib", join(state, "root/lib"));
  await fs.move(join(state, "root"), sysroot);
  await fs.remove(state);
  return sysroot;
}

/** A wine prefix that reports Windows 10, the oldest that Node starts on. */
export async function wineEnvironment(): Promise<Record<string, string>> {
  const env = { WINEPREFIX: join(toolsFolder, "wine"), WINEDEBUG: "-all" };
  if (!(await fs.pathExists(env.WINEPREFIX))) {
    await fs.ensureDir(toolsFolder);
    await $({ env: { ...process.env, ...env }, stdio: "ignore" })`winecfg -v win10`;
  }
  return env;
}
