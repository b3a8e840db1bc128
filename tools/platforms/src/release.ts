/** `npm run release`: packs the tarball to publish, with every target's addon. */
import { gunzipSync } from "node:zlib";
import { type TargetName, targets } from "@gemmsmith/kernels-native/targets";
import { $, fs } from "zx";
import { pack } from "./package.ts";
import { root, tool } from "./tools.ts";

const LIMIT_MIB = 7;

const tarball = await pack(Object.keys(targets) as TargetName[], root);
// A longer search for matches than npm's makes the same archive 6% smaller.
const input = gunzipSync(await fs.readFile(tarball));
await $({ input })`${await tool("libdeflate")} -12 >${tarball}`;
const size = (await fs.stat(tarball)).size / 2 ** 20;
console.log(`${tarball}: ${size.toFixed(2)} MiB`);
if (size >= LIMIT_MIB) {
  console.error(`The release must stay under ${LIMIT_MIB} MiB.`);
  process.exitCode = 1;
}
