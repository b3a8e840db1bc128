/** `npm run cross -- [target...]`: cross-compiles addons into .cache/prebuilt. */
import { targets } from "@gemmsmith/kernels-native/targets";
import { chosen } from "./command-line.ts";
import { prebuild } from "./package.ts";

for (const target of chosen("target", process.argv.slice(2), targets)) console.log(await prebuild(target));
