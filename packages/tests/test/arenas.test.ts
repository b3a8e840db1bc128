import { conj, createArena, matrix, toArray, transpose } from "@gemmsmith/runtime/index";
import { describe, expect, test } from "vitest";
import { buildProblem, randomFeatures, randomStream } from "../reference/problems.js";
import { eachOf } from "./support/backends.ts";
import { getDriversRun } from "./support/drivers.ts";
import { engineFor, PLANNED } from "./support/engines.ts";
import { withOperand } from "./support/faults.ts";
import { refusal } from "./support/refusal.ts";
import { declaredBackends, dtypesOn } from "./support/sampling.ts";

/** The same matrix, gaps and all, over arrays in the arena. */
function movedTo(arena, x) {
  const dtype = x.data instanceof Float32Array ? "float32" : "float64";
  const move = (data) => arena.copy({ dtype, data, shape: [data.length], strides: [1], offset: 0, conj: false }).data;
  return { ...x, data: move(x.data), ...(x.imag && { imag: move(x.imag) }) };
}

eachOf(declaredBackends(), ({ backend, check }) => {
  const arenas = [createArena(8 << 20), createArena(8 << 20)];

  test.each(dtypesOn(backend))("%s: any of the operands in one arena or another keep the bits", (dtype) => {
    const random = randomStream(31);
    for (let places = 0; places < 27; places++) {
      const spec = {
        dtype,
        m: 1 + places,
        n: 30 - places,
        k: 9,
        ...randomFeatures(random),
        a: places % 4 ? {} : { batch: [2] },
      };
      const problem = ["a", "b", "c", ...(spec.bias ? ["bias"] : [])].reduce((all, name, index) => {
        const arena = arenas[Math.floor(places / 3 ** (index % 3)) % 3];
        return arena ? withOperand(all, name, (x) => movedTo(arena, x)) : all;
      }, buildProblem(spec));
      check(spec, { problem });
    }
  });

  test("a product in place runs inside the arena, and not in the backend's own memory", () => {
    const { a, b } = buildProblem({ dtype: "complex128", m: 40, n: 700, k: 40 });
    const x = movedTo(arenas[0], b);
    check({ dtype: "complex128", k: 40 }, { problem: { a, b: x, c: x, options: {} }, paths: PLANNED });
    if (backend === "js" || backend.startsWith("wasm")) {
      expect(getDriversRun(backend, () => engineFor(backend).gemm(arenas[0].copy(a), x, x))).toEqual([]);
    }
  });

  test("a product that needs more scratch space than a small arena has runs outside it", () => {
    // The block of C that would be carried to the arena is 3 MiB.
    const { a, b } = buildProblem({ dtype: "float64", m: 640, n: 640, k: 40 });
    const bytesOf = (x) => Buffer.from(engineFor(backend).matmul(x, b).data.buffer);
    expect(bytesOf(movedTo(createArena(a.data.byteLength), a)).equals(bytesOf(a))).toBe(true);
  });
});

describe("an arena", () => {
  test("gives row-major matrices at offset 0, on cache lines", () => {
    const arena = createArena(1000);
    const input = conj(
      transpose(
        matrix([
          [1, { re: 2, im: 3 }, 4],
          [5, 6, 7],
        ]),
      ),
    );
    const [planar, copy] = [arena.zeros([3], "complex64", { planar: true }), arena.copy(input)];
    expect(copy).toMatchObject({ dtype: "complex128", shape: [3, 2], strides: [2, 1], offset: 0, conj: false });
    expect(toArray(copy)).toEqual(toArray(input));
    expect(
      [planar.data, planar.imag, copy.data, arena.copy(planar).imag].map((array) => array.byteOffset % 64),
    ).toEqual([0, 0, 0, 0]);
    expect([...planar.data, ...planar.imag]).toEqual(Array(6).fill(0));
  });

  test("holds as many bytes as it was asked for, and refuses more without losing room", () => {
    const arena = createArena(128);
    expect(refusal(() => arena.zeros([17], "float64")).code).toBe("ERR_GEMMSMITH_OUT_OF_MEMORY");
    expect(arena.zeros([16], "float64").data).toHaveLength(16);
    expect(refusal(() => arena.copy(matrix([1]))).code).toBe("ERR_GEMMSMITH_OUT_OF_MEMORY");
  });

  test("that is small gives matrices that are cheap to clone", () => {
    const clone = structuredClone(createArena(1024).copy(matrix([1, 2])));
    expect(toArray(clone)).toEqual([1, 2]);
    expect(clone.data.buffer.byteLength).toBeLessThan(2 << 20);
  });

  test.each([-1, 1.5, 2 ** 31, "64", undefined])("of %j bytes is refused", (bytes) => {
    expect(refusal(() => createArena(bytes)).message).toMatch(/^bytes/);
  });
});
