import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";

/** A minified app that imports these names from the browser build. */
function bundle(names) {
  const contents = Object.entries(names).map(([entry, list]) => `export ${list} from "./${entry}.js";`);
  const stdin = {
    contents: contents.join(""),
    resolveDir: `${import.meta.dirname}/../../../packages/runtime/dist/browser`,
  };
  return buildSync({ stdin, bundle: true, minify: true, format: "esm", charset: "utf8", write: false }).outputFiles[0]
    .text;
}

const ARRAYS = `{ abs, add, argmax, argmin, concatenate, diag, diagonal, divide, format, fromFunction, imag, map, max, mean,
  min, multiply, norm, real, set, subtract, sum, take, toRows, trace, angle, argsort, block, createRandom, exp,
  full, kron, linspace, log, ones, outer, sqrt, stack, tril, triu }`;

/** docs/browsers.md states these. */
test.each([
  [{ index: "{ view }" }, 5],
  [{ index: "{ add, subtract, multiply, divide }" }, 11],
  [{ index: ARRAYS }, 24],
  [{ index: "{ matmul }" }, 97],
  [{ linalg: "{ solve }" }, 144],
  [{ linalg: "{ svd }" }, 191],
  [{ linalg: "{ qr }" }, 212],
  [{ linalg: "{ eig }" }, 221],
])("a bundle of %o is under %d KiB gzipped", (names, budget) => {
  expect(gzipSync(bundle(names)).length / 1024).toBeLessThan(budget);
});

test("an app that only uses the array functions has no kernels, and one that only multiplies has none of those", () => {
  const apps = [{ index: ARRAYS }, { index: "{ matmul }" }].map(bundle);
  expect(apps.map((text) => text.includes("WebAssembly"))).toEqual([false, true]);
  expect(apps.map((text) => text.includes("multiplyComplex"))).toEqual([true, false]);
  // Each precision has loops of its own.
  expect(apps[0].match(/multiplyComplex\(/g)).toHaveLength(2);
});

test("the array functions bundle separately, and without kernels", () => {
  const markers = {
    kron: '"kron"',
    outer: '"outer"',
    stack: '"stack"',
    block: '"block"',
    tril: '"tril"',
    linspace: '"linspace"',
    exp: "Math.cos",
    log: "Math.log1p",
    argsort: '"argsort"',
    createRandom: "1812433253",
  };
  for (const name of [...Object.keys(markers), "add", "ones"]) {
    const text = bundle({ index: `{ ${name} }` });
    expect(Object.keys(markers).filter((other) => text.includes(markers[other]))).toEqual(
      name in markers ? [name] : [],
    );
    expect(text).not.toContain("WebAssembly");
  }
});

test("an app that only multiplies has none of linalg, and one that solves has none of the decompositions", () => {
  const apps = [{ index: "{ matmul }" }, { linalg: "{ solve }" }, { linalg: "{ solve, svd }" }].map(bundle);
  const whichHave = (mark) => apps.map((text) => text.includes(mark));
  expect(whichHave("NOT_POSITIVE_DEFINITE")).toEqual([false, true, true]);
  expect(whichHave("secular")).toEqual([false, false, true]);
});

test("only an app that needs a Schur form has its kernels", () => {
  const apps = ["{ svd, eigh, expm }", "{ eig }"].map((linalg) => bundle({ linalg }));
  expect(apps.map((text) => text.includes("hessenbergPanel"))).toEqual([false, true]);
});

test("gemmsmith/compile adds under 60 KiB gzipped, and nothing to an app that does not import it", () => {
  const app = { index: "{ add, matmul }", linalg: "{ solve }" };
  const apps = [app, { ...app, compile: "{ compile, getCompileInfo, scan }" }].map(bundle);
  expect((gzipSync(apps[1]).length - gzipSync(apps[0]).length) / 1024).toBeLessThan(60);
  expect(apps.map((text) => text.includes("uncompiledReason"))).toEqual([false, true]);
});
