/** How long a user waits for a build. */

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Measurement, Suite } from "../measurement.ts";
import { ROOT } from "../peers/install.ts";
import { showProgress } from "../report/console.ts";

const coldBuild: Measurement = {
  id: "build",
  title: "A build of the last commit in a fresh clone",
  unit: "s",
  async *rows() {
    const cwd = mkdtempSync(join(tmpdir(), "gemmsmith-"));
    const step = (command: string, ...parameters: string[]): number => {
      showProgress([command, ...parameters].join(" "));
      const start = performance.now();
      execFileSync(command, parameters, { cwd, stdio: "pipe" });
      return (performance.now() - start) / 1000;
    };
    try {
      step("git", "clone", ROOT, ".");
      const values = { setup: step("npm", "run", "setup"), build: step("npm", "run", "build") };
      yield { group: "all", label: "cold", values };
    } finally {
      rmSync(cwd, { recursive: true });
    }
  },
  targets: [{ text: "Cold build in seconds", column: "build", test: "each at most", bound: 240 }],
};

export const suite: Suite = { needs: [], measurements: [coldBuild], onRequest: true };
