import { readFileSync } from "node:fs";
import { chooseOrder } from "@gemmsmith/runtime/einsum/order";
import {
  copy,
  createArena,
  einsum,
  matrix,
  permute,
  reshape,
  slice,
  tensordot,
  toArray,
  view,
  zeros,
} from "@gemmsmith/runtime/index";
import { expect, test } from "vitest";
import { clone, DTYPES, isComplex, read, write } from "../reference/elements.js";
import { pick, randomStream, SENTINEL } from "../reference/problems.js";
import { difference, sameValue } from "../reference/verify.js";
import { eachOf } from "./support/backends.ts";
import { engineFor } from "./support/engines.ts";
import { refusal } from "./support/refusal.ts";
import { declaredBackends, dtypesOn, rounds } from "./support/sampling.ts";
import { counting, inArena, naiveEinsum, shuffled, sizeOf, tensor } from "./support/tensors.ts";

const OVERRIDE_SETS = [{}, { smallBlocks: true }];

/** Up to four operands, with labels that repeat, broadcast and now and then are empty. */
function randomCall(random) {
  const alphabet = [..."abcdeαЖ"].slice(0, pick(random, [2, 3, 4, 5, 7]));
  const lengths = Object.fromEntries(
    alphabet.map((label) => [label, random() < 0.01 ? 0 : pick(random, [1, 2, 2, 3, 3, 4, 5])]),
  );
  const terms = Array.from({ length: pick(random, [1, 2, 2, 2, 3, 4]) }, () =>
    Array.from({ length: pick(random, [0, 1, 2, 3, 3, 4, 5]) }, () => pick(random, alphabet)),
  );
  const dtype = pick(random, DTYPES);
  const operands = terms.map((term) => {
    const broadcast = random() < 0.2 && pick(random, alphabet);
    return tensor(
      random,
      dtype,
      term.map((label) => (label === broadcast ? 1 : lengths[label])),
    );
  });
  const output = shuffled(random, [...new Set(terms.flat())]).filter(() => random() < 0.6);
  return { spec: `${terms.map((term) => term.join("")).join()}->${output.join("")}`, dtype, operands };
}

eachOf(declaredBackends(), ({ backend }) => {
  test("random specs are exact on small integers, and write only their result", () => {
    const random = randomStream(11);
    const arena = createArena(16 << 20);
    for (let round = 0; round < rounds(200); round++) {
      const { spec, dtype, operands } = randomCall(random);
      const { shape, re, im } = naiveEinsum(spec, operands);
      const [alpha, beta] = [pick(random, [1, 1, -2, 0]), pick(random, [0, 0, 1, 3])];
      const place = (m) => (round % 3 === 0 ? inArena(arena, m) : m);
      const out = place(tensor(random, dtype, shape, { gap: SENTINEL }));
      const [requested, old] = [clone(out), read(out)];
      const fold = (sums, part) => sums.map((sum, at) => alpha * sum + beta * old[part][at]);
      write(requested, { re: fold(re, "re"), im: fold(im, "im") });
      const engine = engineFor(backend, 2, OVERRIDE_SETS[round % 2]);
      expect(engine.einsum(spec, ...operands.map(place), { out, alpha, beta })).toBe(out);
      expect(difference(out, requested, sameValue), `round ${round}: ${spec}`).toBeUndefined();
    }
  });

  test.for(dtypesOn(backend))("two %s operands give the bits of permute, reshape and matmul", (dtype) => {
    const random = randomStream(12);
    // Depths of several panels, which end in the middle of an axis.
    for (const lengths of [
      { z: 2, a: 5, b: 7, k: 23, l: 3, m: 17, c: 3, d: 9 },
      { z: 1, a: 33, b: 3, k: 2, l: 2, m: 1, c: 2, d: 2 },
      { z: 1, a: 18, b: 2, k: 1, l: 601, m: 2, c: 1, d: 19 },
    ]) {
      const [left, right, result] = ["zabklm", "zklmcd", "zabcd"].map((term) => shuffled(random, [...term]));
      const [a, b] = [left, right].map((term) =>
        tensor(
          random,
          dtype,
          term.map((label) => lengths[label]),
          { values: "random" },
        ),
      );
      const depth = left.filter((label) => "klm".includes(label));
      const asMatrices = (m, term, groups) =>
        reshape(
          permute(
            m,
            groups.flat().map((label) => term.indexOf(label)),
          ),
          groups.map((group) => sizeOf(group.map((label) => lengths[label]))),
        );
      const [rows, cols, alpha] = [["a", "b"], ["c", "d"], isComplex(dtype) ? { re: 0.3, im: -1.7 } : 0.3];
      const factors = [asMatrices(a, left, [["z"], rows, depth]), asMatrices(b, right, [["z"], depth, cols])];
      const requested = read(engineFor(backend).matmul(...factors, { alpha }));
      for (const overrides of OVERRIDE_SETS) {
        const got = engineFor(backend, 2, overrides).einsum(
          `${left.join("")},${right.join("")}->${result.join("")}`,
          a,
          b,
          { alpha },
        );
        expect(read(asMatrices(got, result, [["z"], rows, cols]))).toEqual(requested);
      }
    }
  });

  test("a gate on any two qubits works in place, on either side", () => {
    const random = randomStream(13);
    const [arena, qubits] = [createArena(8 << 20), [..."abcdefghijk"]];
    for (let round = 0; round < 24; round++) {
      const [p, q] = shuffled(random, qubits);
      const dtype = pick(random, ["complex64", "complex128"]);
      const gate = tensor(random, dtype, [2, 2, 2, 2]);
      const input = copy(
        tensor(
          random,
          dtype,
          qubits.map(() => 2),
          { plain: true },
        ),
      );
      const state = round % 3 === 0 ? arena.copy(input) : input;
      const [before, after] = [qubits.join(""), qubits.join("").replace(p, "X").replace(q, "Y")];
      const [spec, operands] =
        round < 12
          ? [`XY${p}${q},${before}->${after}`, [gate, state]]
          : [`${before},XY${p}${q}->${after}`, [state, gate]];
      const requested = clone(state);
      write(requested, naiveEinsum(spec, operands));
      engineFor(backend, 2, OVERRIDE_SETS[round % 2]).einsum(spec, ...operands, { out: state });
      expect(difference(state, requested, sameValue), spec).toBeUndefined();
    }
  });

  test("out may overlap an operand in any way", () => {
    const random = randomStream(14);
    const shape = [6, 6, 6, 6];
    for (const spec of ["abcd,cdef->abef", "acbd,decf->fbea", "abcd,abcd->abcd", "abcd,bcde->eabc"]) {
      for (const overrides of OVERRIDE_SETS) {
        const whole = copy(tensor(random, "float64", [7, 6, 6, 6]));
        const [x, shifted] = [slice(whole, [0, 6]), slice(whole, [1, 7])];
        for (const [other, out] of [
          [x, x],
          [tensor(random, "float64", shape), x],
          [x, shifted],
        ]) {
          write(whole, read(tensor(random, "float64", whole.shape)));
          const requested = naiveEinsum(spec, [x, other]).re;
          engineFor(backend, 2, overrides).einsum(spec, x, other, { out });
          expect(
            read(out).re.map((value) => value + 0),
            spec,
          ).toEqual(requested);
        }
      }
    }
  });
});

const fixtures = JSON.parse(readFileSync(new URL("fixtures/einsum.json", import.meta.url), "utf8"));

test.for(fixtures)("NumPy's result for $spec$axes", ({ spec, axes, shapes, shape, values }) => {
  const operands = shapes.map((each) => counting(each));
  const result = spec === undefined ? tensordot(...operands, axes) : einsum(spec, ...operands);
  expect([result.shape, read(result).re]).toEqual([shape, values]);
});

test("a label that one operand sums alone is summed once", () => {
  const x = counting([2, 4, 8]);
  expect(toArray(einsum("obk,ijk->ioj", x, x))[0][0]).toEqual([1904, 5872, 9840, 13808]);
});

test("moving elements keeps their bits", () => {
  const z = matrix([
    [
      { re: -0, im: Number.POSITIVE_INFINITY },
      { re: 1, im: -0 },
    ],
  ]);
  expect([...einsum("ij->ji", z).data]).toEqual([...z.data]);
  expect(toArray(einsum("ii->i", counting([2, 2]), { alpha: 2 }))).toEqual([0, 6]);
});

test("a remembered call follows its operands' offsets and its scalars", () => {
  const [x, y] = [counting([3, 2, 2]), counting([2, 2])];
  for (const item of [0, 1, 2]) {
    const requested = naiveEinsum("ij,ji->i", [slice(x, item), y]).re.map((sum) => sum * (item + 1));
    expect(toArray(einsum("ij,ji->i", slice(x, item), y, { alpha: item + 1 }))).toEqual(requested);
  }
  expect(refusal(() => einsum("ij,ji->i", { ...slice(x, 2), offset: 9 }, y)).message).toMatch(/^operands\[0\].data/);
});

test("the order of pairs avoids a large intermediate", () => {
  const lengths = new Map(Object.entries({ i: 1000, j: 2, k: 1000, l: 2 }));
  const [first] = chooseOrder([[..."ij"], [..."jk"], [..."kl"]], [..."il"], lengths);
  expect([first.left, first.right]).toEqual([1, 2]);
});

test("a ring of the most operands allowed contracts", () => {
  const label = (index) => String.fromCharCode(0x4e00 + (index % 128));
  const terms = Array.from({ length: 128 }, (_, index) => label(index) + label(index + 1));
  const shear = matrix([
    [1, 1],
    [0, 1],
  ]);
  const closing = matrix([
    [0, 0],
    [1, 0],
  ]);
  expect(toArray(einsum(terms.join(), ...terms.map((_, index) => (index === 40 ? closing : shear))))).toBe(127);
});

test("a bad call names the label and the operand, and writes nothing", () => {
  const [x, y, out] = [counting([2, 3]), counting([4, 2]), counting([2, 2])];
  const endless = view(new Float64Array(1), [2 ** 20, 2 ** 20], { strides: [0, 0] });
  const cases = [
    [
      () => einsum("ij,jk->ik", x, y, { out }),
      /operands\[1\].shape: expected a length of 3 for label "j", as in operands\[0\]/,
    ],
    [() => einsum("ii", x), /operands\[0\].shape: expected one length for every axis with label "i"/],
    [() => einsum("ijk", x), /operands\[0\].shape: expected an axis for each label of "ijk"/],
    [() => einsum("i1", x), /expected a letter or "..." for operands\[0\], got "1"/],
    [() => einsum("ij->k", x), /label "k" is in no operand/],
    [() => einsum("ij->ii", x), /label "i" twice/],
    [() => einsum("ij->i->j", x), /for the result, got "-"/],
    [() => einsum("...i...", x), /one "..." at most/],
    [() => einsum("...,...", x, y), /axis -2 of "..."/],
    [() => einsum("ij,jk", x), /expected 2, one for each term of the spec, got 1/],
    [() => einsum("ij", x, y), /expected 1, one for each term of the spec, got 2/],
    [() => einsum(",".repeat(128)), /128 operands at most/],
    [() => einsum("ij->", endless), /terms at most in the sum over "ij"/],
    [() => einsum(x, x), /^spec: expected a string/],
    [() => einsum("ij,ij", x, zeros([2, 3], "float32")), /operands\[1\].dtype/],
    [() => einsum("ij->ji", x, { out }), /options.out.shape: expected \[3, 2\]/],
    [() => einsum("ij,kj", x, x, { out, alpha: { re: 0, im: 1 } }), /options.alpha.im/],
    [() => einsum("ij,kj", x, x, { out, bias: out }), /unknown option "bias"/],
    [() => tensordot(x, y, 1), /b.shape: expected a length of 3 for axis 0, like axis 1 of a/],
    [() => tensordot(x, y, 3), /^axes: expected an integer from 0 to 2/],
    [() => tensordot(x, y, [[0], [1, 0]]), /axes\[1\]: expected 1 axes/],
  ];
  for (const [call, message] of cases) expect(refusal(call, out).message).toMatch(message);
});
