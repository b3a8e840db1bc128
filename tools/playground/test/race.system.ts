import { LOOPBACK } from "@gemmsmith/browsers/serve";
import { slots } from "@gemmsmith/generator/abi/job";
import { assemble } from "@gemmsmith/kernels-wasm/assemble";
import { createServer } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { choose, config, open } from "./site.ts";

const SMALL = "#size=64&dtype=float32";
const ASSEMBLER = /assemble[^/]*\.js/;
/** A kernel set's entry points, which do nothing. */
const IDLE = `(module (func (export "run") (export "workspace") (param i32 i32 i32 i32 i32 i32) (result i32) i32.const 0))`;

/** WCAG's contrast ratio of these texts against their section. It runs in the page. */
function leastContrast(texts) {
  const channels = (colour) =>
    colour
      .match(/[\d.]+/g)
      .slice(0, 3)
      .map((value) => value / 255);
  const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  const luminance = (rgb) => rgb.reduce((sum, value, at) => sum + [0.2126, 0.7152, 0.0722][at] * linear(value), 0.05);
  const opacity = (node) => (node ? getComputedStyle(node).opacity * opacity(node.parentElement) : 1);
  const behind = channels(getComputedStyle(texts[0].closest("section")).backgroundColor);
  const seen = (text) =>
    channels(getComputedStyle(text).color).map((value, at) => behind[at] + opacity(text) * (value - behind[at]));
  return Math.min(...texts.map((text) => luminance(seen(text)) / luminance(behind)));
}

async function finish(page) {
  await page.waitForSelector("#start[aria-disabled=false]");
  const texts = (selector) => page.locator(selector).allTextContents();
  const [[status], [caption], bars, findings] = await Promise.all(
    ["#status", ".caption", ".label", ".finding"].map(texts),
  );
  return { status, caption, bars, findings };
}

async function race(page) {
  await page.click("#start");
  return finish(page);
}

const focused = (page) => page.evaluate(() => document.activeElement.id);

test("on the dev server, a race names each bar, and goes stale when the choice changes", async () => {
  const dev = await (await createServer({ ...config, server: LOOPBACK })).listen();
  onTestFinished(() => dev.close());
  const page = await open(`${dev.resolvedUrls.local[0]}#size=64&mrReg=1&nr=2&unroll=3`);
  const { caption, bars, findings } = await race(page);
  const barsWith = (text) => bars.filter((bar) => bar.includes(text));
  expect(caption).toMatch(/^complex128, n = 64.*results checked\.$/);
  expect(bars).toContain("your tile: wasm-relaxed 1 vector × 2 columns, unroll 3");
  expect(barsWith("plain loop")).toHaveLength(1);
  expect(barsWith("what matmul uses")).toEqual([expect.stringMatching(/^wasm-relaxed \d/)]);
  expect(barsWith("less accurate")).toHaveLength(2);
  expect(barsWith("less accurate")).toEqual(barsWith("3m"));
  expect(findings[0]).toMatch(/^A plain matmul is [\d.]+ times \w+ than the plain loop/);

  const staleness = async () => [await page.locator(".stale").count(), await page.textContent("#stale")];
  for (const [change, undo] of [
    [{ unroll: 4 }, { unroll: 3 }],
    [{ size: "512" }, { size: "64" }],
  ]) {
    await choose(page, change);
    expect(await staleness()).toEqual([1, expect.stringContaining("earlier choice")]);
    await choose(page, undo);
    expect(await staleness()).toEqual([0, ""]);
  }
});

test("the shipped tile ties with itself, on a 320 px screen and by keyboard alone", async () => {
  const page = await open(SMALL, { viewport: { width: 320, height: 640 } });
  for (let presses = 0; presses < 20 && (await focused(page)) !== "start"; presses++) await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.waitForSelector("#cancel");
  expect(await focused(page)).toBe("start");
  expect((await finish(page)).findings[1]).toMatch(/^A tie/);
  expect(await focused(page)).toBe("start");

  const figure = await page.textContent(".custom .figure");
  expect(figure).toMatch(/^[\d.]+ ±\d+%$/);
  expect(await page.textContent(".usual .figure")).toBe(figure);
  expect((await page.locator(".track").first().boundingBox()).width).toBeGreaterThan(160);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

/** Runs `patch` in the race's worker, before the worker's own code. */
const patchWorker = (page, patch) =>
  page.context().route(/race-worker[^/]*\.js/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      body: `(${patch})(${slots.find(({ path }) => path === "band").slot});${await response.text()}`,
    });
  });

test("where the engine has 32 registers, the visitor's tile is doubled, and a large race times the code shown", async () => {
  const page = await open("#size=512&dtype=float32&unroll=3");
  const messages = new Set();
  page.on("console", (message) => messages.add(message.text()));
  await patchWorker(page, (bandField) => {
    const [{ compile, Instance }, customModules] = [WebAssembly, new WeakSet()];
    WebAssembly.compile = async (bytes) => {
      const module = await compile(bytes);
      customModules.add(module);
      return module;
    };
    WebAssembly.Instance = class {
      constructor(module, imports) {
        const { exports } = new Instance(module, imports);
        const run = (...pointers) => {
          console.log(`band ${new Float64Array(imports.env.memory.buffer)[bandField]}`);
          return exports.run(...pointers);
        };
        this.exports = { ...exports, has32Registers: () => 1, ...(customModules.has(module) && { run }) };
      }
    };
  });
  const { findings } = await race(page);
  expect([...messages].filter((text) => text.startsWith("band"))).toEqual(["band 2"]);
  expect(findings.join()).not.toContain("not timed");
});

test("without relaxed SIMD, the page points to wasm-simd128, and does not ask for another race", async () => {
  const page = await open(SMALL);
  await patchWorker(page, () => {
    const { Instance } = WebAssembly;
    WebAssembly.Instance = class {
      constructor(module, imports) {
        this.exports = { ...new Instance(module, imports).exports, fuses: () => 0 };
      }
    };
  });
  const { findings } = await race(page);
  expect(findings).toContain("Your tile sat out: this browser cannot run wasm-relaxed; choose wasm-simd128.");
  await choose(page, { nr: 1 });
  expect(await page.textContent("#stale")).toBe("");
});

test.each([
  [1280, 800],
  [360, 640],
])("at %d x %d the conclusion is in view, says what was not timed, and can be copied", async (width, height) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await open(`${SMALL}&unroll=8`, { viewport: { width, height }, permissions });
  const { findings, caption } = await race(page);
  expect(findings.at(-1)).toContain("the code shown and its unrolling were not timed");
  const box = await page.locator(".finding").first().boundingBox();
  expect(box.y).toBeGreaterThan(-1);
  expect(box.y + box.height).toBeLessThanOrEqual(height);
  await page.click("#copy-results");
  await page.waitForSelector("#results-copied:has-text('Copied')");
  const text = await page.evaluate(() => navigator.clipboard.readText());
  for (const expected of [...findings, caption, "plain loop"]) expect(text).toContain(expected);
});

test("a native tile sits out, and the page never asks to race one", async () => {
  const page = await open(`${SMALL}&backend=avx512`);
  const { bars, findings } = await race(page);
  expect(findings).toContain("Your tile sat out: browsers run only wasm, not avx512.");
  expect(bars.map((text) => text.split(" ")[0]).sort()).toEqual(["js", "plain", "wasm-relaxed", "wasm-simd128"]);
  await choose(page, { nr: 1 });
  expect(await page.textContent("#stale")).toBe("");
  await choose(page, { backend: "wasm-simd128" });
  await race(page);
  await choose(page, { backend: "neon" });
  expect(await page.textContent("#stale")).toMatch(/cannot race: browsers run only wasm, not neon\.$/);
});

test("a 3m tile races beside the shipped ones", async () => {
  const { bars, findings } = await race(await open("#size=64&backend=wasm-simd128&method=3m&mrReg=1&nr=3&unroll=3"));
  expect(bars).toContain("your tile: wasm-simd128, 3m 1 vector × 3 columns, unroll 3; less accurate");
  expect(bars).toHaveLength(7);
  expect(findings[1]).toMatch(/the shipped one/);
});

test.each([
  ["does not assemble", 'throw new Error("no")'],
  ["computes nothing", `return Uint8Array.of(${assemble("idle.wat", IDLE).join()})`],
])("a tile that %s sits out alone", async (_, body) => {
  const page = await open(SMALL);
  const script = { contentType: "text/javascript", body: `export function assemble() { ${body} }` };
  await page.context().route(ASSEMBLER, (route) => route.fulfill(script));
  const { bars, findings } = await race(page);
  expect(findings[1]).toMatch(/^Your tile sat out: it failed its trial/);
  expect(bars).toHaveLength(4);
});

test("a double click starts one race; a second shows its progress by the button, and cancelling it keeps the chart", async () => {
  const page = await open(`${SMALL}&backend=avx2`, { viewport: { width: 1280, height: 800 } });
  const start = await page.locator("#start").boundingBox();
  // With Race at the window's edge, the page scrolls between the clicks.
  await page.setViewportSize({ width: 1280, height: Math.ceil(start.y + start.height) });
  await page.mouse.dblclick(start.x + start.width / 2, start.y + start.height / 2, { delay: 30 });
  const first = await finish(page);
  expect(first).toMatchObject({ status: "", caption: expect.stringMatching(/^float32, n = 64/) });

  await page.setViewportSize({ width: 1280, height: 800 });
  await choose(page, { size: "512" });
  await page.click("#start");
  await page.waitForSelector("#status:text-matches('^Round [0-9]+ of [0-9]+')");
  const [button, status] = await Promise.all(["#start", "#status"].map((id) => page.locator(id).boundingBox()));
  expect(status.y - button.y).toBeLessThan(80);
  expect(status.y + status.height).toBeLessThanOrEqual(800);
  expect(await page.textContent("#stale")).toBe("These results are for an earlier choice.");
  await page.click("#cancel");
  expect(await finish(page)).toEqual({ ...first, status: "The race was cancelled." });
  expect(await page.textContent("#stale")).toContain("Race again");
  expect(await page.$$eval(".stale :is(.label, small, .figure, p)", leastContrast)).toBeGreaterThan(4.5);
});

test("if the assembler's download fails the rest still race, and the next race tries again", async () => {
  const page = await open(SMALL);
  await page.context().route(ASSEMBLER, (route) => route.abort(), { times: 1 });
  const { bars, findings } = await race(page);
  expect(findings).toContain("Your tile sat out: the assembler could not be downloaded.");
  expect(bars).toHaveLength(4);
  expect((await race(page)).bars).toHaveLength(5);
});

test("if it stalls, Cancel races the rest", async () => {
  const page = await open(SMALL);
  await page.context().route(ASSEMBLER, () => {});
  await page.click("#start");
  await page.waitForSelector("#status:has-text('Downloading')");
  await page.click("#cancel");
  const { bars, findings } = await finish(page);
  expect(findings).toContain("Your tile sat out: the assembler's download was cancelled.");
  expect(bars).toHaveLength(4);
});

test("Cancel stops a race, and hands the focus back", async () => {
  const page = await open("#size=512&backend=avx2");
  await page.click("#start");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  expect(await finish(page)).toEqual({ status: "The race was cancelled.", bars: [], findings: [] });
  expect(await focused(page)).toBe("start");
  await expect.poll(() => page.workers()).toHaveLength(0);
});
