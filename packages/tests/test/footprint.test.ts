// What a program pays besides arithmetic: code that it loads, memory that it keeps, and the length of an error.
import { expect, test } from "vitest";
import { addon } from "../../kernels-native/test/harness/addon.ts";
import { evaluate, node } from "./support/node.ts";

const MIB = 2 ** 20;

test.runIf(addon).each([
  ["scalar", []],
  ["wasm-simd128", ["core.wasm.cjs", "gemm.wasm.cjs"]],
  ["js", ["core.js.cjs", "gemm.js.cjs"]],
])("a program on %s loads only its own kernels", async (GEMMSMITH_BACKEND, files) => {
  const source = `const a = require("gemmsmith").matrix([[2]]);
    require("gemmsmith/linalg").inv(require("gemmsmith").matmul(a, a));
    console.log(Object.keys(require.cache).flatMap((path) => path.match(/\\w+\\.(?:wasm|js)\\.cjs$/) ?? []).sort().join())`;
  expect(await node(["--eval", source], { GEMMSMITH_BACKEND })).toBe(files.join());
});

test("an uncaught error is a message and a short stack", async () => {
  const source = `import { matrix } from "gemmsmith"; import { cholesky } from "gemmsmith/linalg"; cholesky(matrix([[-1]]));`;
  const { stderr } = await evaluate(source).catch((error) => error);
  expect(stderr).toContain("NOT_POSITIVE_DEFINITE");
  expect(stderr.length).toBeLessThan(4000);
});

/** Bytes outside the heap, wasm memories among them, that outlive `body`. */
async function kept(GEMMSMITH_BACKEND, body) {
  const source = `import * as g from "gemmsmith"; import * as linalg from "gemmsmith/linalg";
    (() => { ${body} })();
    for (let turn = 0; turn < 4; turn++) await new Promise((done) => setTimeout(done, 10, gc()));
    console.log(process.memoryUsage().external);`;
  return Number(await node(["--expose-gc", "--input-type=module", "--eval", source], { GEMMSMITH_BACKEND }));
}

test.each(["wasm-simd128", "js"])("%s gives back the memory of large operands", async (backend) => {
  const uses = [
    `const a = g.prepack(g.zeros([4000, 4000], "float64"), "a"); g.matmul(a, g.zeros([4000, 8], "float64")); a.dispose();`,
    `linalg.solve(g.eye(4000, "float64"), g.zeros([4000], "float64"), { assume: "lower" });`,
    `const a = g.createArena(2 ** 27).zeros([9, 9], "float64"); g.matmul(a, a);`,
  ];
  for (const body of uses) expect(await kept(backend, body), body).toBeLessThan(40 * MIB);
});
