/** Cross-compiles addons, and packs the built runtime with them. Both need `npm run build` first. */
import { join } from "node:path";
import { outputDirectory, resolveSpecs, tiles } from "@gemmsmith/generator";
import { buildAddon } from "@gemmsmith/kernels-native";
import { crossToolchain, type TargetName } from "@gemmsmith/kernels-native/targets";
import { $, fs, glob, tmpdir } from "zx";
import { root, tool } from "./tools.ts";

const DIST = "packages/runtime/dist";

/** Builds a target's addon, and gives its path. */
export async function prebuild(target: TargetName): Promise<string> {
  const output = join(root, ".cache/prebuilt", target, "gemmsmith.node");
  const toolchain = crossToolchain(await tool("zig"), target);
  const start = performance.now();
  await buildAddon({ toolchain, generated: outputDirectory, sets: resolveSpecs(tiles), output });
  console.log(`Built the addon for ${target} in ${Math.round((performance.now() - start) / 1000)} s.`);
  return output;
}

/** Writes a tarball into a folder, and gives its path. It has these targets' addons, and the local one only if asked. */
export async function pack(included: TargetName[], destination: string, withLocal = false): Promise<string> {
  const stage = tmpdir();
  const manifest = await fs.readJson(join(root, "package.json"));
  const files = await glob(["{README.md,LICENSE}", ...manifest.files, ...(withLocal ? [] : [`!${DIST}/native`])], {
    cwd: root,
  });
  for (const file of files) await fs.copy(join(root, file), join(stage, file));
  for (const target of included) {
    await fs.copy(await prebuild(target), join(stage, DIST, "native", target, "gemmsmith.node"));
  }
  for (const workspaceField of ["scripts", "devDependencies", "packageManager"]) delete manifest[workspaceField];
  await fs.writeJson(join(stage, "package.json"), manifest, { spaces: 2 });

  await fs.ensureDir(destination);
  // The shape of --json differs between npm 11 and 12. Without it, both print only the file name to stdout.
  const { stdout } = await $({ cwd: stage, quiet: true })`npm pack --pack-destination ${destination}`;
  await fs.remove(stage);
  return join(destination, stdout.trim());
}
