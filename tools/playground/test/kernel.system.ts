import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { launchFirefox } from "@gemmsmith/browsers/launch";
import { assemble } from "@gemmsmith/kernels-wasm/assemble";
import { expect, onTestFinished, test } from "vitest";
import { choose, directory, home, open } from "./site.ts";

const CHOICE = { backend: "avx512", dtype: "complex64", method: "3m", mrReg: 2, nr: 3, unroll: 5, size: "64" };
const asText = (choice) => Object.fromEntries(Object.entries(choice).map(([name, value]) => [name, `${value}`]));
const controlsOf = (page) =>
  page.$$eval("main [name]", (controls) => Object.fromEntries(controls.map(({ name, value }) => [name, value])));
const stateOf = async (page) => ({ controls: await controlsOf(page), code: await page.textContent("#code") });

test("a choice survives a reload, another browser, and leaving and coming back", async () => {
  const page = await open();
  await choose(page, CHOICE);
  const state = await stateOf(page);
  expect(state).toEqual({ controls: asText(CHOICE), code: expect.stringContaining("avx512_complex64_3m") });
  await page.reload();
  expect(await stateOf(page)).toEqual(state);
  expect(await stateOf(await open(page.url()))).toEqual(state);
  await page.goto("about:blank");
  await page.goBack();
  expect(await stateOf(page)).toEqual(state);
});

test("what an address gets wrong takes its default, and editing it redraws", async () => {
  const usual = await stateOf(await open());
  const page = await open("#backend=<b>&dtype=constructor&method=&nr=-1&mrReg=x&size=99999");
  expect(await stateOf(page)).toEqual(usual);
  await page.goto(page.url().replace(/#.*/, "#backend=neon&dtype=float32&method=3m&unroll=999"));
  await expect.poll(() => page.textContent("#code")).toContain("neon_float32_standard");
  expect(await controlsOf(page)).toMatchObject({ method: "standard", unroll: "8" });
});

test("another type keeps the tile if it fits, and takes the shipped one if not", async () => {
  const page = await open("#backend=avx2&dtype=complex128");
  const shipped = await controlsOf(page);
  await choose(page, { mrReg: 1, nr: 2, unroll: 3, dtype: "float32" });
  expect(await controlsOf(page)).toMatchObject({ mrReg: "1", nr: "2", unroll: "3" });
  await choose(page, { nr: 12, dtype: "complex128" });
  expect(await controlsOf(page)).toEqual(shipped);
  await choose(page, { nr: 1 });
  await page.click("#shipped");
  await page.reload();
  expect(await controlsOf(page)).toEqual(shipped);
});

test("a tile that another method has no room for is said to be replaced, and comes back", async () => {
  const page = await open("#backend=avx2&method=3m");
  await choose(page, { mrReg: 2, nr: 5 });
  const own = await controlsOf(page);
  await choose(page, { method: "standard" });
  expect(await page.textContent("#error")).toBe("");
  expect(await page.textContent("#replaced")).toMatch(/^Your tile of 2 vectors × 5 columns needs too many registers/);
  await choose(page, { size: "256", method: "3m" });
  expect(await controlsOf(page)).toEqual(own);
  expect(await page.textContent("#replaced")).toBe("");
});

test("until the visitor sets a tile, each type has its shipped one", async () => {
  const page = await open();
  await choose(page, { dtype: "float32" });
  expect(await controlsOf(page)).toEqual(await controlsOf(await open("#dtype=float32")));
});

test.each([
  [{ dtype: "complex64" }, { dtype: "complex128" }],
  [{ backend: "neon" }, { backend: "wasm-relaxed" }],
])("a tile returns after %o, even if it does not fit", async (change, undo) => {
  const page = await open();
  await choose(page, { mrReg: 7, nr: 9 });
  const expected = await controlsOf(page);
  await choose(page, change);
  expect(await page.textContent("#error")).toBe("");
  await choose(page, undo);
  expect(await controlsOf(page)).toEqual(expected);
  expect(await page.textContent("#replaced")).toBe("");
});

test("on a phone the reason that a tile does not fit is in view, menus are 44 px tall, and the code has a name", async () => {
  const page = await open("#mrReg=7&nr=9", { viewport: { width: 360, height: 560 } });
  const { y, height } = await page.locator("#error").boundingBox();
  expect(y + height).toBeLessThanOrEqual(560);
  expect(await page.$$eval("select", (menus) => menus.map(({ offsetHeight }) => offsetHeight))).toEqual([
    44, 44, 44, 44,
  ]);
  expect(await page.getByLabel("source code").getAttribute("id")).toBe("code");
});

test("on a 320 px screen the menus show their whole choice, and the sliders are tall enough for a finger", async () => {
  const page = await open("#backend=wasm-simd128&dtype=float32&mrReg=1&nr=1", {
    viewport: { width: 320, height: 640 },
  });
  const clipped = await page.$$eval("select", (menus) =>
    menus
      .filter((menu) => {
        const { offsetWidth } = menu;
        menu.style.width = "max-content";
        return menu.offsetWidth > offsetWidth;
      })
      .map(({ name }) => name),
  );
  expect(clipped).toEqual([]);
  expect(await page.$$eval("[type=range]", (all) => all.map(({ offsetHeight }) => offsetHeight))).toEqual([44, 44, 44]);
  expect((await page.locator(".legend li").allTextContents()).slice(0, 3)).toEqual([
    "1 sum of C",
    "1 vector of A",
    "1 splat of B",
  ]);
});

test("in Firefox the keyboard reaches the code, and scrolls it", async () => {
  const firefox = await launchFirefox();
  onTestFinished(() => firefox.close());
  const page = await firefox.newPage();
  await page.goto(home, { timeout: 120_000 });
  await page.focus("#copy");
  await page.keyboard.press("Tab");
  const code = () => page.$eval(":focus", ({ id, tabIndex, scrollTop }) => ({ id, tabIndex, scrollTop }));
  const before = await code();
  expect(before).toMatchObject({ id: "code", tabIndex: 0 });
  await page.keyboard.press("ArrowDown");
  await expect.poll(async () => (await code()).scrollTop, { timeout: 30_000 }).toBeGreaterThan(before.scrollTop);
});

test("Copy gives a file that builds alone, for every instruction set, type and method", async () => {
  const page = await open("", { permissions: ["clipboard-read", "clipboard-write"] });
  const values = (name) => page.locator(`[name=${name}] option`).allTextContents();
  expect(await values("backend")).toEqual(expect.arrayContaining(["avx512", "neon", "wasm-simd128"]));
  for (const backend of await values("backend")) {
    for (const dtype of await values("dtype")) {
      for (const method of dtype.startsWith("complex") ? ["3m", "standard"] : ["standard"]) {
        await page.goto(page.url().replace(/(#.*)?$/, `#${new URLSearchParams({ backend, dtype, method })}`));
        await page.click("#copy");
        await page.waitForSelector("#copied:has-text('Copied')");
        const code = await page.evaluate(() => navigator.clipboard.readText());
        expect(code).toContain(`${backend.replace("-", "_")}_${dtype}_${method}`);
        if (backend.startsWith("wasm")) {
          expect(Buffer.from(assemble("kernel.wat", code)).includes("microkernel")).toBe(true);
        } else if (method === "3m" ? dtype === "complex64" : dtype === "float64") {
          // Two for each instruction set, since the intrinsics' header takes a second to compile.
          const flags = code.match(/To build: cc (.*)/)[1].split(" ");
          const compiler = `${backend === "neon" ? "aarch64" : "x86_64"}-linux-gnu-gcc`;
          writeFileSync(join(directory, "kernel.c"), code);
          execFileSync(compiler, ["-Wall", "-Wextra", "-Werror", ...flags], { cwd: directory });
          expect(`${execFileSync("nm", ["kernel.o"], { cwd: directory })}`).toContain("T microkernel");
        }
      }
    }
  }
});

test("the registers are drawn with every square in the legend, and a refusal is in the page's own words", async () => {
  const page = await open("#backend=avx512&dtype=complex128&mrReg=2&nr=6");
  const drawn = () =>
    Promise.all(["accumulators", "a", "b", "free", "over"].map((use) => page.locator(`.file .${use}`).count()));
  const kinds = async (where) => new Set(await page.$$eval(`${where} i`, (all) => all.map((i) => i.className)));
  expect(await drawn()).toEqual([24, 4, 2, 2, 0]);
  expect(await kinds(".legend")).toEqual(await kinds("figure"));
  expect(await page.textContent("#error")).toBe("");

  await choose(page, { nr: 7 });
  expect(await drawn()).toEqual([28, 4, 0, 0, 2]);
  expect(await kinds(".legend")).toEqual(await kinds("figure"));
  expect(await page.textContent("#error")).toMatch(/^This tile needs 34 registers, and avx512 has 32\. Choose fewer/);
  expect(await page.textContent("body")).not.toContain("mrReg");
  expect(await page.textContent("#code")).toBe("");
});
