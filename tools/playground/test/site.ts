import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchChromium } from "@gemmsmith/browsers/launch";
import { serve } from "@gemmsmith/browsers/serve";
import { build } from "vite";
import { afterAll, expect, onTestFinished } from "vitest";

export const directory = mkdtempSync(join(tmpdir(), "gemmsmith-playground-"));
export const config = { root: join(import.meta.dirname, ".."), cacheDir: join(directory, "cache"), logLevel: "error" };
await build({ ...config, build: { outDir: join(directory, "some/folder") } });
const [files, browser] = [await serve(directory), await launchChromium()];
export const home = `${files.url}some/folder/`;

afterAll(async () => {
  await Promise.all([browser.close(), files.close()]);
  rmSync(directory, { recursive: true });
});

/** Opens the built files, or a whole URL, in a fresh profile. An uncaught error in the page fails the test. */
export async function open(address = "", options = {}) {
  const page = await browser.newPage(options);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  page.setDefaultTimeout(120_000);
  await page.goto(new URL(address, home).href);
  return page;
}

export async function choose(page, values) {
  for (const [name, value] of Object.entries(values)) {
    if (typeof value === "number") await page.fill(`[name=${name}]`, `${value}`);
    else await page.selectOption(`[name=${name}]`, value);
  }
}
