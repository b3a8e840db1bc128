/** `npm run digests:update`: accepts a deliberate change of results. */
import * as gemmsmith from "@gemmsmith/runtime/index";
import * as linalg from "../../../packages/linalg/src/index.ts";
import { digestAll } from "./digest.ts";
import { writeSnapshot } from "./snapshot.ts";

writeSnapshot(digestAll({ ...gemmsmith, ...linalg }));
console.log("Wrote packages/platforms/snapshots/digests.json.");
