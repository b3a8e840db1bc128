/** Whatever the source's layout, a packer writes the same micropanel. Padding rows are unspecified. */
import { describe, expect, test } from "vitest";
import { sample } from "../../tests/test/support/sampling.ts";
import { isas, resolveSpecs, tiles } from "../src/index.ts";
import { emitCall, range } from "../src/ir/builder.ts";
import { bool, int } from "../src/ir/values.ts";
import { getMicropanelSize, getPlaneSize } from "../src/kernels/gemm/micropanels.ts";
import { definePacker } from "../src/kernels/gemm/packing/pack.ts";
import { runIr, runsHere } from "./machine.ts";

/** Zeros of both signs are among the imaginary parts. */
const element = (i, p) => [1 + i + 100 * p, [0, -0, 0.5 + i - 7 * p][(i + p) % 3]];

/** One depth step of a micropanel, by the definition: the place of each live real, and its value. */
function expectedStep(set, side, depth, elements) {
  const [{ method, parts }, { width }] = [set, set.micropanels[side]];
  return elements.flatMap(([re, im], i) => {
    if (method === "1m" && side === "a") {
      return [re, im, -im, re].map((value, index) => [2 * i + (index % 2) + (index >> 1) * 2 * width, value]);
    }
    const planes = method === "3m" ? [re, im, re + im] : [re, im].slice(0, parts);
    return planes.map((value, plane) => [plane * getPlaneSize(set, side, int(depth)).constant + i, value]);
  });
}

function layouts(parts, rows, depth) {
  const plane = rows * depth + 1;
  return {
    contiguous: { row: parts, step: parts * rows, imag: 1 },
    transposed: { row: parts * depth, step: parts, imag: 1 },
    general: { row: -2 * parts, step: 2 * parts * rows + 1, imag: 1 },
    ...(parts === 2 && {
      planar: { row: 1, step: rows, imag: plane },
      "planar, transposed": { row: depth, step: 1, imag: -plane },
    }),
  };
}

/** Lays out a source and room for a micropanel at the end of `memory`. */
function addCase(memory, set, side, shape, { row, step, imag }) {
  const { rows, depth, conj } = shape;
  const from = memory.length + Math.max(0, -row * rows) + Math.max(0, -imag);
  for (const p of range(depth)) {
    for (const i of range(rows)) {
      for (const part of range(set.parts)) memory[from + i * row + p * step + part * imag] = element(i, p)[part];
    }
  }
  const to = memory.length;
  memory.length += getMicropanelSize(set, side, int(depth)).constant;
  const expected = range(depth).flatMap((p) => {
    const elements = range(rows).map((i) => element(i, p));
    const conjugated = elements.map(([re, im]) => [re, conj ? -im : im]);
    return expectedStep(set, side, depth, conjugated).map(([at, value]) => [
      to + p * set.micropanels[side].step + at,
      value,
    ]);
  });
  const view = { rowStride: int(row), columnStride: int(step), imagOffset: int(imag), conj: bool(conj) };
  const args = (start) => ({
    from: { ...view, pointer: start.offset(from) },
    to: start.offset(to),
    rows: int(rows),
    depth: int(depth),
  });
  return { side, args, expected };
}

const sets = resolveSpecs(tiles).filter(({ name }) =>
  /complex64_standard|float64_standard|complex128_[13]m/.test(name),
);

for (const [turn, backend] of Object.keys(isas).entries()) {
  describe.skipIf(!runsHere(backend))(backend, () => {
    const own = sets.filter((set) => set.backend === backend);
    test.for(sample(own, turn))("$name", (set) => {
      const memory = [];
      const cases = ["a", "b"].flatMap((side) => {
        const { width } = set.micropanels[side];
        const shapes = [
          { rows: width, depth: set.lanes + 3, conj: false },
          { rows: width, depth: set.lanes + 3, conj: true },
          { rows: Math.max(1, width - 1), depth: set.lanes, conj: true },
          { rows: 1, depth: 1, conj: false },
        ];
        return shapes.flatMap((shape) =>
          Object.entries(layouts(set.parts, shape.rows, shape.depth)).map(([name, layout]) => ({
            name: `${side}, ${name}, ${JSON.stringify(shape)}`,
            ...addCase(memory, set, side, shape, layout),
          })),
        );
      });
      const packers = { a: definePacker(set, "a"), b: definePacker(set, "b") };
      // Gaps become NaN.
      const after = runIr(set, Array.from(memory), (start) => {
        for (const { side, args } of cases) emitCall(packers[side], args(start));
      });
      for (const { name, expected } of cases) {
        expect(
          expected.filter(([at, value]) => !Object.is(after[at], value)),
          name,
        ).toEqual([]);
      }
    });
  });
}
