/** The AMX sets: with the tile instructions in plain C on any x64 CPU, and on the tile unit where there is one. */
import { kernelSets } from "@gemmsmith/generator/generated/manifest";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { AMX, createNativeBackend } from "../../runtime/src/backends/native/backend.ts";
import { copy, gemm, matmul, prepack, transpose, view, zeros } from "../../runtime/src/index.ts";
import { createPlan } from "../../runtime/src/plan/product/plan.ts";
import { listJobs } from "../../runtime/src/plan/steps.ts";
import { exhaustive, rounds, sample } from "../../tests/test/support/sampling.ts";
import { addon } from "./harness/addon.ts";
import { amxEngine, amxSets, canEmulate, emulatedAddon } from "./harness/amx.ts";
import { buildGuard } from "./harness/arenas.ts";
import { runOnAddon } from "./harness/calls.ts";
import { fieldOf } from "./harness/fields.ts";
import { anyProduct, randomModularCalls, worstError } from "./harness/modular.ts";
import { randomNarrowCalls } from "./harness/narrow.ts";
import { seeded } from "./harness/random.ts";

const BAD_JOB = 4;
const [MODULAR, FORCED] = [{ method: "modular" }, { route: "blocked" }];
const manifestOf = ({ name }) => kernelSets.avx512.find((set) => set.name === name);
const bytes = amxSets.find(({ dtype }) => dtype === "int32");
const modular = sample(amxSets.filter(({ method }) => method === "modular"));

const emulated = canEmulate && (await emulatedAddon([bytes, ...modular]));
const guard = canEmulate && (await buildGuard());

const bytesOf = (...arrays) =>
  Buffer.concat(arrays.filter(Boolean).map((x) => Buffer.from(x.buffer, x.byteOffset, x.byteLength)));
const isSame = (x, y) => bytesOf(x.data, x.imag).equals(bytesOf(y.data, y.imag));
/** But for the signs of zeros, and of NaNs. */
const isEqual = (x, y) =>
  ["data", "imag"].every((part) => x[part]?.every((real, at) => Object.is(real + 0, y[part][at] + 0)) ?? true);

/** `element` is given a row and a column, once for each part. */
function filled({ dtype, parts }, [rows, cols], element) {
  const matrix = zeros([rows, cols], dtype);
  matrix.data.set(matrix.data.map((_, at) => element(Math.floor(at / parts / cols), Math.floor(at / parts) % cols)));
  return matrix;
}

/** From -1 to 1, with every bit in use. */
const uniform = ({ between }) => (between(-(2 ** 26), 2 ** 26 - 1) + between(0, 2 ** 27) / 2 ** 27) / 2 ** 26;

describe.skipIf(!canEmulate)("asking for AMX", () => {
  const [a, b] = [zeros([64, 64], "uint8"), zeros([64, 64], "int8")];
  a.data.fill(200);
  b.data.fill(-3);

  test("until it is permitted the addon refuses those sets, and a refusal falls back without an error", () => {
    vi.stubEnv("REFUSE_AMX", "1");
    onTestFinished(() => vi.unstubAllEnvs());
    const [call] = randomModularCalls("avx512", manifestOf(modular[0]), 1);
    const engine = amxEngine(emulated, 1, FORCED);
    const x = filled(modular[0], [40, 40], (i, j) => Math.sin(i + 2 * j));
    expect(engine.matmul(a, b).data.every((sum) => sum === -38_400)).toBe(true);
    expect(engine.plan(x, x, copy(x), MODULAR).method).toBe("standard");
    expect(isSame(engine.matmul(x, x, MODULAR), matmul(x, x))).toBe(true);
    expect(runOnAddon(emulated, call).status).toBe(BAD_JOB);
    vi.unstubAllEnvs();
    expect([emulated.permitAmx(), runOnAddon(emulated, call).status]).toEqual([true, undefined]);
  });

  test("only a product that gains asks", () => {
    const permit = vi.fn(emulated.permitAmx);
    const engine = amxEngine(emulated, 1, {}, permit);
    const [small, large] = [40, 1024].map((n) => zeros([n, n], modular[0].dtype));
    engine.matmul(small, small, MODULAR);
    engine.plan(large, large, copy(large), { method: "fastest" });
    engine.matmul(a, view(b.data, [64, 1]));
    expect(permit).not.toHaveBeenCalled();
    expect(engine.matmul(a, b).data.every((sum) => sum === -38_400)).toBe(true);
    expect(permit).toHaveBeenCalledOnce();
  });

  test("they run only with GEMMSMITH_AMX=1", () => {
    onTestFinished(() => vi.unstubAllEnvs());
    const hasThem = (value) =>
      vi.stubEnv("GEMMSMITH_AMX", value) && createNativeBackend(emulated, "avx512").planner !== undefined;
    expect([undefined, "", "0", "1"].map(hasThem)).toEqual([false, false, false, true]);
  });
});

describe("the modular method's plans", () => {
  const { sets, planner } = createNativeBackend(
    { backends: { avx512: true, [AMX]: true }, caches: { second: 2 << 20 }, permitAmx: () => true },
    "avx512",
    true,
  );
  function planOf(dtype, [m, n, k], threads = 1, types = [dtype, dtype, dtype]) {
    const axis = (length, ...strides) => [{ length, strides: [...strides, 0, 0] }];
    const formats = types.map((each) => ({ dtype: each, planar: false, conj: false }));
    const axes = { batch: [], rows: axis(m, k, 0, n), cols: axis(n, 0, 1, 1), depth: axis(k, 1, n, 0) };
    const setting = {
      sets,
      planner,
      method: "modular",
      threads,
      overrides: {},
      accessible: 31,
      prepacked: 0,
      inMicropanels: 0,
    };
    return createPlan({ formats, ...axes, alpha: 1, beta: 0 }, setting);
  }

  test.for([
    ["complex128", [384, 384, 384], "modular"],
    ["complex64", [383, 383, 383], "standard"],
    ["float64", [896, 896, 896], "modular"],
    ["float32", [895, 895, 895], "standard"],
    ["complex128", [8000, 8000, 128], "standard"],
    ["complex128", [64, 8000, 8000], "standard"],
  ])("%s %j is %s, on any number of threads", ([dtype, shape, method]) => {
    for (const threads of [1, 16]) expect(planOf(dtype, shape, threads).method).toBe(method);
  });

  test("narrow and mixed products are standard", () => {
    const shape = [2048, 2048, 2048];
    expect(planOf("", shape, 1, ["float16", "float32", "float32"]).method).toBe("standard");
    expect(planOf("", shape, 1, ["float64", "complex128", "complex128"]).method).toBe("standard");
  });

  test.for(amxSets.filter(({ residues }) => residues))("$dtype keeps to its documented memory", (set) => {
    const MiB = 2 ** 20;
    for (const shape of [1024, 2048, 3000, 50_000].flatMap((n) => [1024, 1984, n].map((k) => [n, n + 1, k]))) {
      for (const threads of [1, 2, 16, 256]) {
        const { phases, temporaries } = planOf(set.dtype, shape, threads);
        const residues = temporaries.reduce((sum, reals) => sum + reals * set.precision, 0);
        const tile = 1024 * set.parts * set.residues.moduli.length;
        const waiting = listJobs(phases[1]).map(({ job }) => job.threads * job.rowTiles * job.colTiles * tile);
        expect(residues).toBeLessThan((threads === 1 ? 160 : 256) * MiB + 64);
        expect(Math.max(...waiting)).toBeLessThanOrEqual(threads === 1 ? 32 * MiB : (56 + threads / 2) * MiB);
      }
    }
  });

  test("at n = 1024 the addon keeps the residues' memory for the next product", () => {
    const { temporaries } = planOf("complex128", [1024, 1024, 1024]);
    expect(8 * temporaries.reduce((sum, reals) => sum + reals)).toBeLessThanOrEqual(64 << 20);
  });
});

const units = { "in plain C": emulated, "on the tile unit": addon?.backends[AMX] && addon };

for (const [where, unit] of Object.entries(units)) {
  /** Runs recorded calls with their arrays against a guard page at either end, and gives C's arrays. */
  function atGuards(call) {
    unit.permitAmx();
    const [first, second] = ["start", "end"].map((side) => {
      const { status, outputs } = runOnAddon(unit, call, guard(side));
      expect(status).toBeUndefined();
      return bytesOf(...outputs);
    });
    expect(first.equals(second)).toBe(true);
    return first;
  }

  describe.skipIf(!unit)(`bytes, ${where}`, () => {
    // A recording also has jobs for the other AVX-512 sets.
    test.runIf(addon?.backends.avx512)(
      "any layout, option and thread count is exact, and stays inside its arrays",
      () => {
        const set = manifestOf(bytes);
        const calls = randomNarrowCalls("avx512", set, rounds(400)).filter(({ program }) =>
          fieldOf(program, "set").includes(set.index),
        );
        for (const [index, call] of calls.entries()) {
          const found = atGuards(call);
          if (call.reference) expect(found.equals(bytesOf(...call.reference())), `call ${index}`).toBe(true);
        }
        expect(calls.length).toBeGreaterThan(rounds(60));
      },
    );

    test.for(["int8", "uint8"].flatMap((x) => ["int8", "uint8"].map((y) => [x, y])))(
      "%s times %s: over several panels, prepacked, on threads and asynchronously",
      async (types) => {
        const random = seeded(types.join().length);
        const operand = (dtype, shape) => filled({ dtype, parts: 1 }, shape, () => random.between(0, 255));
        const [a, b] = [operand(types[0], [70, 1100]), operand(types[1], [1100, 97])];
        const requested = matmul(a, b);
        const [one, three] = [amxEngine(unit), amxEngine(unit, 3, { smallBlocks: true })];
        expect(one.plan(a, b, requested).kc).toBe(576);
        const found = [
          one.matmul(a, b),
          one.matmul(prepack(a, "a"), prepack(b, "b")),
          three.matmul(copy(a, { order: "column-major" }), copy(b, { order: "column-major" })),
          await three.matmulAsync(a, b),
        ];
        expect(found.map((each) => isSame(copy(each), requested))).toEqual([true, true, true, true]);
      },
    );
  });

  describe.skipIf(!unit).each(modular)(`modular $dtype, ${where}`, (set) => {
    const engine = () => amxEngine(unit, 1, FORCED);
    const [digits, highest, lowest] = set.precision === 4 ? [24, 127, -149] : [53, 1023, -1074];
    const everyArray = ({ operands, options }) =>
      [...operands, options.bias].flatMap((each) => [each?.data, each?.imag]).filter(Boolean);

    test("small integers give exact results, with any layout, scalars, bias, batch and threads", async () => {
      const random = seeded(set.precision + set.parts);
      for (let round = 0; round < rounds(120); round++) {
        const product = anyProduct(random, set);
        for (const array of everyArray(product)) array.set(array.map(() => random.between(-9, 9)));
        const { operands, options, overrides } = product;
        const [a, b, c] = operands;
        const own = amxEngine(unit, random.pick(1, 3), overrides);
        const requested = gemm(a, b, structuredClone(c), { ...options, method: "standard" });
        expect(own.plan(a, b, c, options).method).toBe("modular");
        await own[random.pick("gemm", "gemm", "gemmAsync")](a, random.chance(0.1) ? prepack(b, "b") : b, c, options);
        expect(isEqual(c, requested), `round ${round}`).toBe(true);
      }
    });

    test("it stays inside its arrays", () => {
      for (const call of randomModularCalls("avx512", manifestOf(set), rounds(80))) atGuards(call);
    });

    test("a sum that cancels is +0, and one that the type can hold is exact", () => {
      const large = 2 ** (digits - 2) - 1;
      const of = (rows) => copy(view(Float64Array.from(rows.flat()), [rows.length, 3]), { dtype: set.dtype });
      const a = of([
        [large, -large, 1],
        [0, 0, 0],
        [1, 0, 0],
      ]);
      const b = of([
        [large, large, 0],
        [large, large, 3],
        [large - 1, large - 1, -1],
      ]);
      const requested = of([
        [0, 3, -1],
        [0, 0, 0],
        [large, large, large - 1],
      ]);
      expect(engine().matmul(a, transpose(b), MODULAR).data).toEqual(requested.data);
    });

    test("constant rows, whose residues sum furthest from zero, are exact at the full depth", () => {
      const [a, bT] = [32, 32].map((rows, side) => filled(set, [rows, 2048], (i) => (side ? 8 * i - 125 : 33 - i)));
      expect(isEqual(engine().matmul(a, transpose(bT), MODULAR), matmul(a, transpose(bT)))).toBe(true);
    });

    const across = (line, lines, from, to) => 2 ** Math.round(from + ((to - from) * line) / (lines - 1));
    /** An element of A, and of B's transpose, given a random number, its row and its depth. */
    const inputs = {
      random: [(x) => x, (x) => x],
      "positive, so that no sum cancels": [(x) => 1 + x / 1000, (x) => 1 + x / 1000],
      "rows from subnormal to near overflow": [(x, i) => x * across(i, 18, lowest + 8, highest), (x) => x / 8192],
      "columns likewise": [(x) => x / 8192, (x, j) => x * across(j, 5, lowest + 8, highest)],
      "huge rows, and tiny columns": [(x) => x * 2 ** highest, (x) => x * 2 ** (lowest + digits)],
      "results that underflow": [
        (x, i) => x * across(i, 18, -30, 30) * 2 ** (lowest >> 1),
        (x) => x * 2 ** (lowest >> 1),
      ],
      "a scale that falls along the depth": [(x, _, p) => x * 2 ** -(p % 60), (x, _, p) => x * 2 ** -(p % 60)],
      "scales that rise and fall": [(x, _, p) => x * 2 ** (p % 60), (x, _, p) => x * 2 ** -(p % 60)],
      // Every small element is rounded away, which is the bound's worst case.
      "one large element": [(_x, _, p) => (p ? 0.99 * 2 ** -(digits + 2) : 1), (_x, _, p) => (p ? 1 : 0)],
    };

    test.for(Object.entries(inputs))("the bound holds: %s", ([, [ofA, ofB]]) => {
      const random = seeded(7);
      for (const k of exhaustive ? [1, 65, 2048] : [65]) {
        const a = filled(set, [18, k], (i, p) => ofA(uniform(random), i, p));
        const bT = filled(set, [5, k], (j, p) => ofB(uniform(random), j, p));
        const c = engine().matmul(a, transpose(bT), MODULAR);
        expect(worstError(set, a, bT, c), `k = ${k}`).toBeLessThanOrEqual(Math.sqrt(k) + 2);
      }
    });

    test("over several panels the error is that of a few roundings, and the bits ignore layout, blocks and threads", async () => {
      const random = seeded(3);
      const [a, bT] = [3, 2].map((rows) => filled(set, [rows, 4200], () => uniform(random)));
      const requested = engine().matmul(a, transpose(bT), MODULAR);
      expect(worstError(set, a, bT, requested)).toBeLessThan(1);
      expect(isSame(requested, matmul(a, transpose(bT)))).toBe(false);
      const [x, y] = [copy(a, { order: "column-major" }), copy(transpose(bT))];
      for (const swapped of [false, true]) {
        const other = amxEngine(unit, 3, { ...FORCED, swapped, smallBlocks: true });
        expect(isSame(copy(await other[swapped ? "matmul" : "matmulAsync"](x, y, MODULAR)), requested)).toBe(true);
      }
    });

    test("C may be an operand", () => {
      const a = filled(set, [100, 100], (i, j) => ((i * 7 + j * 3) % 11) - 5);
      const [requested, c] = [matmul(a, a), copy(a)];
      expect(isEqual(amxEngine(unit, 1, { ...FORCED, smallBlocks: true }).gemm(c, a, c, MODULAR), requested)).toBe(
        true,
      );
    });

    test("an Inf or NaN anywhere in A or B gives the standard method's result, and leaves no trace", async () => {
      const random = seeded(5);
      let spoilt = 0;
      for (let round = 0; round < rounds(120); round++) {
        const { operands, options, overrides } = anyProduct(random, set);
        const [a, b, c] = operands;
        const own = amxEngine(unit, random.pick(1, 3), overrides);
        const run = async () => own[random.pick("gemm", "gemmAsync")](a, b, structuredClone(c), options);
        const { data, imag, shape, strides, offset } = random.pick(a, b);
        const element = shape.reduce(
          (sum, length, axis) => sum + strides[axis] * random.pick(length - 1, random.between(0, length - 1)),
          offset,
        );
        const [array, at] = imag
          ? [random.pick(data, imag), element]
          : [data, element * set.parts + random.between(0, set.parts - 1)];
        const [before, kept] = [round % 4 === 0 && (await run()), array[at]];
        array[at] = random.pick(Number.NaN, Infinity, -Infinity);
        const requested = gemm(a, b, structuredClone(c), { ...options, method: "standard" });
        expect(isEqual(await run(), requested), `round ${round}`).toBe(true);
        if (!requested.data.every(Number.isFinite)) spoilt++;
        array[at] = kept;
        if (before) expect(isSame(await run(), before), `round ${round}, afterwards`).toBe(true);
      }
      expect(spoilt).toBeGreaterThan(rounds(60));
    });
  });
}
