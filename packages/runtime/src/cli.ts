#!/usr/bin/env node
/** `npx gemmsmith`. */
import { runBenchmark } from "./cli/bench.ts";
import { printInfo } from "./cli/info.ts";
import { getErrorMessage } from "./matrix/errors.ts";

const USAGE = `Usage:
  gemmsmith info          the CPU, the default threads, the backends, and why any cannot run
  gemmsmith bench [n...]  the speed of checked n x n products of each type

GEMMSMITH_BACKEND and GEMMSMITH_THREADS choose the engine.`;

const [command, ...rest] = process.argv.slice(2);
try {
  if (command === "info" && rest.length === 0) printInfo();
  else if (command === "bench" && rest.every((size) => /^[1-9]\d*$/.test(size))) runBenchmark(rest.map(Number));
  else if (command === "--help") console.log(USAGE);
  else {
    console.error(USAGE);
    process.exitCode = 2;
  }
} catch (error) {
  console.error(getErrorMessage(error));
  process.exitCode = 1;
}
