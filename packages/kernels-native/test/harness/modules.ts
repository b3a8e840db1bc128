import { createRequire } from "node:module";
import { join } from "node:path";
import headers from "node-api-headers";
import { $, fs, tempdir } from "zx";
import { addonSources, hostToolchain } from "../../src/compile.ts";

/** Builds and loads one of this folder's Node-API modules. */
export async function buildModule<Exports>(name: string): Promise<Exports> {
  const directory = tempdir();
  const [source, output] = [join(import.meta.dirname, `${name}.c`), join(directory, `${name}.node`)];
  const link = process.platform === "darwin" ? ["-undefined", "dynamic_lookup"] : [];
  await $`${hostToolchain().cc} -shared -fPIC -I${headers.include_dir} -I${addonSources} ${source} ${link} -o ${output}`;
  const exports = createRequire(import.meta.url)(output);
  await fs.remove(directory);
  return exports;
}
