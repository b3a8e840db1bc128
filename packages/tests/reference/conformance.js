// node packages/tests/reference/conformance.js [backend...]
// Checks the built package against the oracle, and prints a line of JSON per backend (by default, all that run here).
// This folder imports nothing but "gemmsmith", so it can be copied beside any installation.
import process from "node:process";
import * as gemmsmith from "gemmsmith";
import { sweep } from "./sweep.js";

const named = process.argv.slice(2);
for (const backend of named.length > 0 ? named : gemmsmith.backends().map(({ name }) => name)) {
  console.log(JSON.stringify(sweep(gemmsmith, backend)));
}
