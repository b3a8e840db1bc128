/** The wasm kernel of two tiles, which only engines with 32 vector registers choose, runs here whatever the CPU. */
import { describe, expect, test } from "vitest";
import { assemble } from "../../kernels-wasm/src/assemble.ts";
import { createEngineForContext } from "../../runtime/src/api/engine.ts";
import { createStagedBackend } from "../../runtime/src/backends/linear-memory/backend.ts";
import { createModuleRuntime } from "../../runtime/src/backends/wasm/backend.ts";
import { requireBackend } from "../../runtime/src/execute/registry.ts";
import { getThresholds } from "../../runtime/src/plan/thresholds.ts";
import { buildProblem, randomFeatures, randomStream } from "../../tests/reference/problems.js";
import { rounds, sample } from "../../tests/test/support/sampling.ts";
import { printSet, resolveSpecs, tiles } from "../src/index.ts";
import { hasDoubledKernel } from "../src/kernels/gemm/microkernels/doubled.ts";
import { runsHere } from "./machine.ts";

const all = resolveSpecs(tiles);
const shipped = all.filter(hasDoubledKernel);

test("every fused wasm set has it, but for 3M and integers", () => {
  const requested = all.filter(({ name }) => /^wasm_relaxed_(float|complex)\d+_(standard|1m)$/.test(name));
  expect(shipped.map(({ name }) => name)).toEqual(requested.map(({ name }) => name));
  expect(requested).toHaveLength(6);
});

test.runIf(runsHere("wasm-relaxed"))("it is chosen on Arm, and not on x86", () => {
  for (const set of requireBackend("wasm-relaxed", "backend").sets)
    expect(getThresholds(set).doubled).toBe(!["x64", "ia32"].includes(process.arch));
});

/** An engine without relaxed SIMD tests the same code with two roundings. */
const sets = runsHere("wasm-relaxed")
  ? shipped
  : shipped.map((set) => {
      const { isa, intrinsics } = all.find(({ name }) => name === set.name.replace("relaxed", "simd128"));
      return { ...set, backend: "wasm-simd128", isa: { ...isa, maxRegisters: 32 }, intrinsics };
    });

describe.for(sample(sets))("$name", (set) => {
  const { dtype, method, mr, nr } = set;
  const text = printSet(set);
  function engineOf(wat, overrides) {
    const runner = createModuleRuntime(new WebAssembly.Module(assemble(set.name, wat)));
    const standard = all.find((each) => each.backend === set.backend && each.dtype === dtype && each.standard);
    const own = [{ ...set, index: 0 }, ...(set.standard ? [] : [standard])];
    const backend = { ...createStagedBackend(set.backend, runner), sets: own };
    return (more) =>
      createEngineForContext({ backend, threads: 1, overrides: { route: "blocked", ...overrides, ...more } });
  }
  function result(engine, spec) {
    const { a, b, c, options } = buildProblem({ dtype, method, ...spec });
    engine.gemm(a, b, c, options);
    return [c.data, c.imag];
  }

  test("runs when the planner asks for it, and only then", () => {
    const trapping = engineOf(text.replace(/\(func \$doubled_.*\n.*\n/, "$&unreachable\n"), { swapped: true });
    const spec = { m: nr, n: 2 * mr, k: 3 };
    expect(() => result(trapping({ doubled: true }), spec)).toThrow(WebAssembly.RuntimeError);
    expect(() => result(trapping({ doubled: false }), spec)).not.toThrow();
  });

  test("gives the bits of the kernel for one tile", () => {
    const [engine, random] = [engineOf(text, {}), randomStream(mr)];
    const upTo = (most) => 1 + Math.floor(random() * most);
    for (let round = 0; round < rounds(320); round++) {
      const [swapped, smallBlocks] = [round % 2 === 1, round % 3 === 0];
      const [down, across] = [mr + upTo(5 * mr), nr + upTo(2 * nr) - 1];
      const features = randomFeatures(random);
      const spec = {
        ...features,
        ...(swapped ? { m: across, n: down } : { m: down, n: across }),
        k: round % 7 === 0 ? 512 + upTo(9) : upTo(9),
        // The kernel takes only a C that it can store itself.
        c: { ...features.c, conj: false, layout: swapped ? "paddedRows" : "columns" },
      };
      const [one, two] = [false, true].map((doubled) => result(engine({ swapped, smallBlocks, doubled }), spec));
      expect(two, JSON.stringify(spec)).toEqual(one);
    }
  });
});
