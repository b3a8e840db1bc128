/** What the drivers promise to a job's author. Values are small integers, so every method is exact. */
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { sample } from "../../tests/test/support/sampling.ts";
import { accepts } from "../dist/ts/accepts.ts";
import { driverNames } from "../src/abi/job.ts";
import { resolveSpecs, tiles } from "../src/index.ts";
import { range } from "../src/ir/builder.ts";
import { build, completeJob, Session, UNTOUCHED } from "./jobs.ts";
import { runsHere } from "./machine.ts";

const LAYOUTS = ["column-major", "row-major", "strided", "planar column-major", "planar row-major"];
const layoutsOf = ({ parts }) => LAYOUTS.slice(0, parts === 2 ? 5 : 3);

/** An operand with gaps between its lines, filled unless `seed` is undefined. */
function operand(session, { parts }, [batchSize, rows, cols], layout, conj = 0, seed = undefined) {
  const planar = Number(layout.startsWith("planar"));
  const unit = (planar ? 1 : parts) * (layout === "strided" ? 3 : 1);
  const [rowStride, columnStride] = layout.endsWith("row-major")
    ? [unit * (cols + 1), unit]
    : [unit, unit * (rows + 1)];
  const batchStride = unit * (rows + 1) * (cols + 1);
  const size = batchSize * batchStride * (1 + planar);
  const [offset, imagOffset] = [session.allocate(size), planar ? batchSize * batchStride : parts - 1];
  const fields = { offset, imagOffset, rowStride, columnStride, batchStride, planar, conj: parts === 2 ? conj : 0 };
  const getOffsets = (t, i, j) =>
    range(parts).map((part) => offset + t * batchStride + i * rowStride + j * columnStride + part * imagOffset);
  const indices = range(batchSize).flatMap((t) => range(rows).flatMap((i) => range(cols).map((j) => [t, i, j])));
  const all = indices.flatMap((index) => getOffsets(...index));
  if (seed !== undefined)
    for (const [n, index] of all.entries()) session.memory[index] = (((n + seed) ** 2 % 23) - 11) * (n % 2 || -1);
  const get = (...index) =>
    getOffsets(...index).map((index, part) => session.memory[index] * (part && fields.conj ? -1 : 1));
  const written = () => session.memory.subarray(offset, offset + size).filter((x) => x !== UNTOUCHED).length;
  return { fields, indices, get, written };
}

function product(a, b, k, t, i, j) {
  const sum = [0, 0];
  for (const p of range(k)) {
    const [[x, xi = 0], [y, yi = 0]] = [a(t, i, p), b(t, j, p)];
    sum[0] += x * y - xi * yi;
    sum[1] += x * yi + xi * y;
  }
  return sum;
}

const isProduct = (got, expected) => got.every((part, index) => part === expected[index]);

const native = ["avx2", "neon", "sse2"].find(runsHere);
const sets = resolveSpecs(tiles).filter(
  ({ backend, name }) =>
    (backend === native && /float32|128_standard|64_3m/.test(name)) ||
    (backend === "wasm-simd128" && /float64|complex64/.test(name)) ||
    name === "js_complex128_standard",
);

/** AVX2 has every operation that AVX-512's masked and paired kernels use, so they are tested without that CPU too. */
const maskedTwins = sets
  .filter(({ name }) => name === "avx2_complex128_standard")
  .map((set) => ({ ...set, name: `${set.name}_masked`, masks: true, masksRemainder: false, hasPairedKernels: true }));

/** Compiling takes most of the time, so the sample has one native set, and one of the others. */
const sampled = [true, false].flatMap((isC) =>
  sample([...sets, ...maskedTwins].filter(({ isa }) => (isa.language === "c") === isC)),
);

describe.for(sampled)("$name", (set) => {
  const { mr, nr, lanes, parts, inPlace } = set;
  let built: ReturnType<typeof build>;
  beforeAll(() => {
    built = build(set);
  }, 120_000);
  afterAll(() => built.dispose());

  test.for(inPlace ? ["blocked", "direct", "streamed"] : ["blocked"])(
    "%s finds a kernel for any number of rows",
    (driver) => {
      const session = new Session(set);
      const cases = range(mr + lanes + 1).flatMap((lastRow) =>
        range(parts === 2 ? 8 : 2).map((bits) => {
          // Remainder rows have kernels of two kinds, chosen by depth.
          const [m, n, k, batchSize] = [
            lastRow + 1,
            1 + ((lastRow + bits) % (nr + 2)),
            bits % 2 ? 2 : 13,
            1 + (bits % 3 === 1),
          ];
          const conj = (bit) => Number(set.conjInPlace) & (bits >> bit);
          const a = operand(session, set, [batchSize, m, k], "column-major", conj(1), m);
          const [b, c] = [
            operand(session, set, [batchSize, n, k], "row-major", conj(2), n),
            operand(session, set, [batchSize, m, n], "column-major"),
          ];
          const operandsSwapped = Number(inPlace) & bits;
          session.add({
            driver,
            m,
            n,
            k,
            batchSize,
            kc: 16,
            chunk: 7,
            operandsSwapped,
            a: a.fields,
            b: b.fields,
            c: c.fields,
          });
          return { name: `${m} rows, variant ${bits}`, k, a, b, c };
        }),
      );
      expect(new Set(session.run(built.runner))).toEqual(new Set([driver]));
      for (const { name, k, a, b, c } of cases) {
        expect(
          c.indices.filter((index) => !isProduct(c.get(...index), product(a.get, b.get, k, ...index))),
          name,
        ).toEqual([]);
        expect(c.written(), name).toBe(parts * c.indices.length);
      }
    },
  );

  test.for(inPlace ? [...(set.lanes > 1 ? ["gathered"] : []), ...(set.hasDotGemv ? ["dotGemv"] : [])] : [])(
    "%s multiplies whatever it accepts, and writes nothing else",
    (driver) => {
      const session = new Session(set);
      const layouts = layoutsOf(set);
      const cases = range(45).map((iteration) => {
        const [batchSize, m, n, k] = {
          gathered: [1 + iteration, 1 + (iteration % 3), 1 + (iteration % 4), 1 + (iteration % 7)],
          dotGemv: [1 + (iteration % 2), 1 + (iteration % 7), 1, 1 + iteration],
        }[driver];
        const layout = (period) => layouts[Math.floor(iteration / period) % layouts.length];
        const input = (rows, period) =>
          operand(
            session,
            set,
            [batchSize, rows, k],
            driver === "dotGemv" ? "row-major" : layout(period),
            (iteration >> period) & 1,
            rows,
          );
        const [a, b, c] = [
          input(m, 1),
          input(n, 2),
          operand(session, set, [batchSize, m, n], layout(3), iteration % 2),
        ];
        const [kc, operandsSwapped] = [driver === "dotGemv" ? 32 : 11, (iteration >> 3) & 1];
        session.add({
          driver,
          m,
          n,
          k,
          batchSize,
          kc,
          chunk: 7,
          operandsSwapped,
          a: a.fields,
          b: b.fields,
          c: c.fields,
        });
        return { name: `case ${iteration}`, k, a, b, c };
      });
      expect(new Set(session.run(built.runner))).toEqual(new Set([driver]));
      for (const { name, k, a, b, c } of cases) {
        const wrong = c.indices.filter((index) => !isProduct(c.get(...index), product(a.get, b.get, k, ...index)));
        expect(wrong, name).toEqual([]);
        expect(c.written(), name).toBe(parts * c.indices.length);
      }
    },
  );

  test("pack stays inside its micropanels, and blocked multiplies them, on either side or both", () => {
    const session = new Session(set);
    const [batchSize, m, n] = [2, 2 * mr + 1, 2 * nr + 1];
    const cases = layoutsOf(set).flatMap((layout, conj) =>
      [
        [1, "a"],
        [lanes + 2, "b"],
        [11, "ab"],
      ].map(([k, sides]) => {
        const guards = [];
        const supply = (side, rows) => {
          const [x, y] = [1, 2].map((seed) =>
            operand(session, set, [batchSize, rows, k], layout, conj % 2, seed + rows),
          );
          if (!sides.includes(side)) return x;
          const { width, scalarCount, padding } = set.micropanels[side];
          const [size, count] = [k * scalarCount + padding, Math.ceil(rows / width)];
          const micropanelStride = size + lanes;
          const fields = {
            packed: 1,
            micropanelStride,
            batchStride: count * micropanelStride,
            offset: session.allocate(batchSize * count * micropanelStride),
          };
          guards.push(
            ...range(batchSize * count).flatMap((s) =>
              range(lanes).map((index) => fields.offset + s * micropanelStride + size + index),
            ),
          );
          const difference = {
            ...x.fields,
            summands: 2,
            summandOffsets: [0, y.fields.offset - x.fields.offset],
            summandSigns: [1, -1],
          };
          session.add({
            driver: "pack",
            packA: Number(side === "a"),
            m,
            n,
            k,
            batchSize,
            [side]: difference,
            c: fields,
          });
          // A packed operand's other fields are not to be believed.
          const get = (...index) => x.get(...index).map((part, which) => part - y.get(...index)[which]);
          return { fields: { ...fields, rowStride: 5, columnStride: -7, imagOffset: 3, conj: 1 }, get };
        };
        const [a, b, c] = [supply("a", m), supply("b", n), operand(session, set, [batchSize, m, n], layout)];
        session.add({
          driver: "blocked",
          m,
          n,
          k,
          kc: 4,
          batchSize,
          packA: conj % 2,
          a: a.fields,
          b: b.fields,
          c: c.fields,
        });
        return { name: `${layout}, ${sides}`, k, a, b, c, guards };
      }),
    );
    expect(new Set(session.run(built.runner))).toEqual(new Set(["pack", "blocked"]));
    for (const { name, k, a, b, c, guards } of cases) {
      expect(
        c.indices.filter((index) => !isProduct(c.get(...index), product(a.get, b.get, k, ...index))),
        name,
      ).toEqual([]);
      expect(
        guards.filter((index) => session.memory[index] !== UNTOUCHED),
        name,
      ).toEqual([]);
    }
  });

  test.runIf(inPlace && !set.compact)("direct takes any number of rows of a packed A", () => {
    const session = new Session(set);
    const cases = range(2 * mr + lanes).map((lastRow) => {
      const [m, n, k] = [lastRow + 1, 1 + (lastRow % (nr + 2)), lastRow % 2 ? 3 : 29];
      const [a, b] = [m, n].map((rows) =>
        operand(session, set, [1, rows, k], "row-major", lastRow % 3 === 0 ? 1 : 0, rows),
      );
      const c = operand(session, set, [1, m, n], "column-major");
      const micropanelStride = k * set.micropanels.a.scalarCount + set.micropanels.a.padding;
      const packed = { packed: 1, micropanelStride, offset: session.allocate(Math.ceil(m / mr) * micropanelStride) };
      session.add({ driver: "pack", packA: 1, m, k, a: a.fields, c: packed });
      const misleading = { ...packed, rowStride: parts, columnStride: -7, imagOffset: 1, conj: 1 };
      session.add({ driver: "direct", m, n, k, kc: 16, a: misleading, b: b.fields, c: c.fields });
      return { m, k, a, b, c };
    });
    expect(new Set(session.run(built.runner))).toEqual(new Set(["pack", "direct"]));
    for (const { m, k, a, b, c } of cases) {
      const wrong = c.indices.filter((index) => !isProduct(c.get(...index), product(a.get, b.get, k, ...index)));
      expect(wrong, `${m} rows`).toEqual([]);
      expect(c.written(), `${m} rows`).toBe(parts * c.indices.length);
    }
  });

  test("pack leaves nothing stale in the vectors that a kernel reads", () => {
    const session = new Session(set);
    const [k, { step, scalarCount, padding }] = [lanes + 1, set.micropanels.a];
    const starts = layoutsOf(set).map((layout) => {
      const c = { packed: 1, offset: session.allocate(k * scalarCount + padding) };
      session.add({ driver: "pack", packA: 1, m: 1, k, a: operand(session, set, [1, 1, k], layout, 0, 1).fields, c });
      return c.offset;
    });
    session.run(built.runner);
    const read = starts.flatMap((start) => range(k).flatMap((p) => range(lanes).map((i) => start + p * step + i)));
    expect(read.filter((index) => session.memory[index] === UNTOUCHED)).toEqual([]);
  });

  test.runIf(inPlace)("copy keeps every bit between any layouts, and writes nothing else", () => {
    const session = new Session(set);
    const shapes = [
      [2, lanes + 1, lanes + 3],
      [1, 35, 33],
      [1, 1, 9],
      [1, 3, 1],
      [1, 5, 9],
      [2, 5, 7],
    ];
    const cases = layoutsOf(set).flatMap((source, x) =>
      layoutsOf(set).flatMap((target, y) =>
        shapes.map((shape, z) => {
          const from = operand(session, set, shape, source, (x + z) % 2, z);
          const to = operand(session, set, shape, target, (y + (z >> 1)) % 2);
          const [[batchSize, m, n], repeats] = [shape, z === 4];
          const bias = { ...from.fields, ...(repeats && { rowStride: 0 }) };
          session.add({ driver: "copy", batchSize, m, n, chunk: 33, band: 32, biasMode: 1, bias, c: to.fields });
          return {
            name: `${source} to ${target}, ${shape}`,
            to,
            getExpected: (t, i, j) => from.get(t, repeats ? 0 : i, j),
          };
        }),
      ),
    );
    expect(new Set(session.run(built.runner))).toEqual(new Set(["copy"]));
    for (const { name, to, getExpected } of cases) {
      const differs = (index) => to.get(...index).some((part, which) => !Object.is(part, getExpected(...index)[which]));
      expect(to.indices.filter(differs), name).toEqual([]);
      expect(to.written(), name).toBe(parts * to.indices.length);
    }
  });

  test.for(inPlace ? ["blocked", "direct"] : ["blocked"])(
    "%s gives all of a triangle, and skips tiles outside",
    (driver) => {
      const session = new Session(set);
      const [m, n, k] = [3 * mr + 3, 3 * mr + 14, 3];
      const [a, b] = [m, n].map((rows) => operand(session, set, [1, rows, k], "column-major", 0, rows));
      const cases = [1, -1].flatMap((triangle) =>
        [-n, -3, 0, 1, n].map((diagonal) => {
          const c = operand(session, set, [1, m, n], "column-major");
          const job = {
            driver,
            m,
            n,
            k,
            kc: 2,
            triangle,
            diagonal,
            packA: diagonal & 1,
            packB: Number(diagonal === 0),
          };
          session.add({ ...job, a: a.fields, b: b.fields, c: c.fields });
          return { c, triangle, diagonal };
        }),
      );
      expect(new Set(session.run(built.runner))).toEqual(new Set([driver]));
      for (const { c, triangle, diagonal } of cases) {
        const inside = ([, i, j]) => triangle * (i + diagonal - j);
        const wrong = c.indices.filter(
          (index) => inside(index) >= 0 && !isProduct(c.get(...index), product(a.get, b.get, k, ...index)),
        );
        const wasted = c.indices.filter((index) => inside(index) < -(mr + nr) && c.get(...index)[0] !== UNTOUCHED);
        expect({ triangle, diagonal, wrong, wasted }).toEqual({ triangle, diagonal, wrong: [], wasted: [] });
      }
    },
  );

  test("the driver that runs is the one that the planner's test predicts, before planes are bound", () => {
    const session = new Session(set);
    let state = 1;
    const pick = (...values) => {
      state = (state * 48271) % 2147483647;
      return values[state % values.length];
    };
    const predicted = range(400).map(() => {
      const [driver, m, n, k] = [
        pick(...driverNames),
        pick(1, lanes, 2 * lanes),
        pick(1, 1, 2),
        pick(0, 1, lanes, lanes),
      ];
      const layout = (preferred) => (pick(1, 1, 0) ? preferred : pick(...layoutsOf(set)));
      const preferred = /dot|transposing|spread/.test(driver) ? "row-major" : "column-major";
      const createFields = (rows, cols, kind) =>
        operand(session, set, [1, rows, cols], layout(kind), pick(0, 0, 0, 1)).fields;
      const [a, b, c, bias] = [
        createFields(m, k, preferred),
        createFields(n, k, preferred),
        createFields(m, n, "column-major"),
        createFields(m, n, "column-major"),
      ];
      const flags = { biasMode: pick(0, 1), operandsSwapped: pick(0, 0, 1), alphaIm: pick(0, 0, 0, 1) };
      const input = { driver, m, n, k, kc: pick(1, 64, 64), ...flags, a, b, c, bias };
      session.add(input);
      const job = completeJob(input);
      for (const each of [job.a, job.b, job.c]) if (each.planar) each.imagOffset = 0;
      return accepts[driver](set, job) ? driver : driver === "pack" ? undefined : "blocked";
    });
    expect(session.run(built.runner)).toEqual(predicted);
    expect(new Set(predicted).size).toBeGreaterThan(inPlace ? 5 : 1);
  });
});
