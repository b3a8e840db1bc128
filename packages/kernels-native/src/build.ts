/** Builds the addon for this machine. */
import { join } from "node:path";
import { outputDirectory, resolveSpecs, tiles } from "@gemmsmith/generator";
import { fs, which } from "zx";
import { beyondCompiler, buildAddon, distFolder, hostToolchain } from "./compile.ts";

const toolchain = hostToolchain();
const target = `${toolchain.platform}-${toolchain.arch}`;
await fs.emptyDir(distFolder);

if (await which(toolchain.cc[0], { nothrow: true })) {
  const output = join(distFolder, target, "gemmsmith.node");
  const sets = resolveSpecs(tiles);
  const without = await beyondCompiler(toolchain, sets);
  await buildAddon({ toolchain, generated: outputDirectory, sets, without, output });
  for (const extension of new Set(without.map(({ extension }) => extension))) {
    console.warn(`${toolchain.cc[0]} is too old for ${extension}, so the addon does without those kernels.`);
  }
  console.log(`Built the addon for ${target}.`);
} else {
  console.warn(`No C compiler (${toolchain.cc[0]}) was found, so there is no addon: the package will use WebAssembly.`);
}
