import { adjoint, backends, conj, createEngine, slice, toArray, transpose, view } from "@gemmsmith/runtime/index";
import { describe, expect, test } from "vitest";
import { sample } from "../../../tests/test/support/sampling.ts";
import { eigh, eigvalsh, lstsq, pinv, qr, svd, svdvals } from "../../src/index.ts";
import { DTYPES, isComplex } from "./support/dense.ts";
import { sample as member } from "./support/families.ts";

/** Every result of every function, as a list of matrices. */
function everything(a, options = {}) {
  const square = a.shape.at(-1) === a.shape.at(-2);
  const { x, s } = lstsq(a, a, options);
  const results = [qr(a, options), svd(a, options), [svdvals(a, options), pinv(a, options), x, s]];
  const lower = { ...options, triangle: "lower" };
  return [...results, ...(square ? [eigh(a, lower), [eigvalsh(a, lower)]] : [])].flatMap(Object.values);
}

const bytesOf = (results) => Buffer.concat(results.map(({ data }) => Buffer.from(data.slice().buffer)));
const sameBits = (left, right) => bytesOf(left).equals(bytesOf(right));

describe.each(sample(DTYPES, 1))("%s", (dtype) => {
  const cases = [
    ["random", [3, 3]],
    ["random", [19, 19]],
    ["random", [83, 83]],
    ["random", [21, 150]],
    ["glued wilkinson", [50, 50]],
    ["sparse", [37, 37]],
    ["ones", [45, 29]],
    ["tiny", [13, 13]],
  ].map(([family, shape]) => member(family, dtype, shape, { hermitian: family === "glued wilkinson" }).a);

  test.each(["fused", "unfused"])("the %s backends agree", (requested) => {
    const [first, ...others] = backends().filter(({ rounding }) => rounding === requested);
    for (const a of others.length > 0 ? cases : []) {
      const on = ({ name }) => everything(a, { engine: createEngine({ backend: name }) });
      const expected = on(first);
      for (const other of others) expect(sameBits(on(other), expected), `${other.name} ${a.shape}`).toBe(true);
    }
  });

  test("threads change no bit", () => {
    const { a } = member("random", dtype, [200, 200]);
    expect(sameBits(everything(a, { threads: 3 }), everything(a, { threads: 1 }))).toBe(true);
  });

  test("nor does the layout, and the input is left alone", () => {
    const { a } = member("random", dtype, [27, 27]);
    const [before, expected] = [a.data.slice(), everything(a).map((result) => toArray(result))];
    const parts = isComplex(dtype) ? 2 : 1;
    const rearranged = (source, sign = 1) =>
      a.data.map((_, at) => (at % parts ? sign : 1) * a.data[parts * source(Math.floor(at / parts)) + (at % parts)]);
    const across = (at) => (at % 27) * 27 + Math.floor(at / 27);
    const plane = (part) => a.data.filter((_, at) => at % 2 === part);
    const layouts = [
      transpose(view(rearranged(across), a.shape, { dtype })),
      adjoint(view(rearranged(across, -1), a.shape, { dtype })),
      conj(
        view(
          rearranged((at) => at, -1),
          a.shape,
          { dtype },
        ),
      ),
      view(
        rearranged((at) => 728 - at),
        a.shape,
        { dtype, strides: [-27, -1], offset: 728 },
      ),
      ...(parts === 2 ? [view({ re: plane(0), im: plane(1) }, a.shape)] : []),
    ];
    for (const layout of layouts) expect(everything(layout).map((result) => toArray(result))).toEqual(expected);
    expect(a.data).toEqual(before);
  });

  test.each([4, 26])("nor does the place in a batch of size %i", (n) => {
    const items = ["random", "huge", "zero", "graded", "ones", "random"].map(
      (family, seed) => member(family, dtype, [n, n], { seed }).a,
    );
    const data = new items[0].data.constructor(items.flatMap((item) => [...item.data]));
    const together = everything(view(data, [2, 3, n, n], { dtype }));
    for (const [index, item] of items.entries()) {
      const found = together.map((result) => toArray(slice(result, Math.floor(index / 3), index % 3)));
      expect(found).toEqual(everything(item).map((result) => toArray(result)));
    }
  });
});
