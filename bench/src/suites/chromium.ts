/** gemmAsync on Web Workers, in a page that is not cross-origin isolated. */
import { buildSync } from "esbuild";
import { chosenOr, type Measurement, type Suite } from "../measurement.ts";
import { type measure, STALL } from "../probes/chromium-page.ts";

const ENTRY = `
  import * as gemmsmith from "gemmsmith";
  import { measure } from "../probes/chromium-page.ts";
  window.measure = (...rest) => measure(gemmsmith, ...rest);`;

type Arguments = Parameters<typeof measure> extends [unknown, ...infer Rest] ? Rest : never;
declare const window: { measure(...rest: Arguments): ReturnType<typeof measure> };

const inChromium: Measurement = {
  id: "workers",
  title: "gemmAsync in Chromium, on two workers and on one",
  unit: "GFLOP/s",
  async *rows({ dtypes, shapes, rounds = 9 }) {
    const stdin = { contents: ENTRY, resolveDir: import.meta.dirname };
    const [script] = buildSync({ stdin, bundle: true, write: false }).outputFiles;
    // The drivers take a second to load, which no other suite should pay.
    const { launchChromium } = await import("@gemmsmith/browsers/launch");
    const browser = await launchChromium();
    try {
      const page = await browser.newPage();
      await page.addScriptTag({ content: script.text });
      for (const dtype of chosenOr(dtypes, ["complex128", "complex64"] as const)) {
        for (const label of chosenOr(shapes, ["1024"])) {
          yield await page.evaluate((rest) => window.measure(...rest), [dtype, label, rounds] as Arguments);
        }
      }
    } finally {
      await browser.close();
    }
  },
  targets: [
    { text: "gemmAsync on two workers, vs one", column: "vs one", test: "each at least", bound: 1.7 },
    { text: "Longest stall in ms", column: STALL, test: "each at most", bound: 50 },
  ],
};

export const suite: Suite = { needs: [], measurements: [inChromium], onRequest: true };
