/**
 * The addon's C under sanitizers, with operands and workspaces at guard pages. Sanitized kernels compile slowly, so by
 * default each build takes a few kernel sets; with GEMMSMITH_ALL_SETS=1 it takes them all.
 */

import { describe, expect, test } from "vitest";
import { runsHere } from "./harness/addon.ts";
import { randomCalls } from "./harness/calls.ts";
import { allSets } from "./harness/driver.ts";
import { everyKind } from "./harness/every-kind.ts";
import { fieldOf, firstJob, invented, mutated, withFields } from "./harness/fields.ts";
import { seeded } from "./harness/random.ts";
import { everything, useDriver } from "./harness/use-driver.ts";

const checked = ["-O1", "-fsanitize=address,undefined,float-cast-overflow", "-fno-sanitize-recover=all"];
const threads = ["-O1", "-fsanitize=thread"];
// Older sanitizer runtimes cannot lay out their shadow memory under the address randomization of newer kernels.
const fixedAddresses = ["setarch", "-R"];

const CALLS = 500;

const hostSets = allSets.filter(({ backend, extension, isa }) => isa.native && runsHere(extension ?? backend));

const memoryBuilds = [
  {
    cc: "gcc",
    flags: checked,
    from: hostSets,
    few: /avx512_(float32_standard|complex128_1m|int32_standard$)|scalar_complex64/,
  },
  { cc: "clang", flags: checked, from: hostSets, few: /avx2_(complex128|float32|int32)_(standard|3m)$/ },
  {
    cc: "aarch64-linux-gnu-gcc",
    flags: [],
    from: allSets.filter(({ backend, extension }) => backend === "neon" && !extension),
    few: /complex64_standard|float64/,
    arch: "arm64",
    launcher: ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"],
  },
];

for (const { from, few, ...build } of memoryBuilds) {
  const sets = from.filter(({ name }) => everything || few.test(name));
  const tools = build.flags.length > 0 ? "AddressSanitizer and UBSan" : "guard pages alone";
  describe.skipIf(sets.length === 0)(`${build.cc}, ${tools}`, () => {
    const { trials, run } = useDriver({ ...build, sets });

    test.for(sets)("$name: planned products stay in bounds, and give the built addon's bits", async (set) => {
      const planned = trials(set, everyKind, CALLS);
      const { failure, outcomes } = await run(planned, "guard");
      expect(failure).toBe("");
      expect(outcomes).toEqual(planned.map(() => "ran"));
      expect(planned.length).toBeGreaterThan(CALLS / 2);
    });

    test.for(sets)("$name: damaged descriptors are refused, or stay in bounds", async (set) => {
      const random = seeded(sets.indexOf(set));
      const damaged = trials(set, everyKind, CALLS / 2)
        .flatMap(({ program }) => [
          mutated(random, program),
          mutated(random, program),
          invented(random, sets.indexOf(set)),
        ])
        .map((program) => ({ program }));
      const { failure, outcomes } = await run(damaged, "guard");
      expect(failure, `${damaged[outcomes.length]?.program}`).toBe("");
      const share = (outcome) => outcomes.filter((each) => each === outcome).length / damaged.length;
      expect(share("ran")).toBeGreaterThan(0.3);
      expect(share("refused")).toBeGreaterThan(0.1);
    });

    test.for(["a", "b", "c", "bias"].map((role, index) => ({ role, index })))(
      "the harness notices when $role is one real short",
      async ({ index }) => {
        const plain = trials(sets[0], randomCalls, 100).filter(({ program }) => fieldOf(program, "biasMode")[0]);
        const { failure } = await run(plain, "short", String(index));
        expect(failure).toMatch(/SEGV|Segmentation fault/);
      },
    );
  });
}

for (const cc of ["gcc", "clang"]) {
  describe(`${cc}, ThreadSanitizer`, () => {
    const sets = hostSets.filter(({ name }) => (everything ? /scalar_[cf]|float64/ : /scalar_complex128/).test(name));
    const { trials, run } = useDriver({ cc, flags: threads, sets, launcher: fixedAddresses });
    const threaded = (set) =>
      trials(set, randomCalls, 800).filter(
        ({ program }) => Math.max(...fieldOf(program, "threads"), ...fieldOf(program, "step.threads")) > 1,
      );

    test.for(sets)("$name: callers contend for the pool, and start and stop it", async (set) => {
      const planned = threaded(set);
      const { failure, outcomes } = await run(planned, "pool");
      expect(failure).toBe("");
      expect(outcomes).toEqual([...planned, ...planned, ...planned].map(() => "ran"));
      expect(planned.length).toBeGreaterThan(50);
    });

    test("the harness notices tasks that write to the same elements", async () => {
      const { program } = threaded(sets[0]).find(
        (call) =>
          call.program.length === firstJob(call.program).length &&
          fieldOf(call.program, "k")[0] > 0 &&
          !fieldOf(call.program, "c.packed")[0],
      );
      const shape = { m: 64, n: 64, k: 64, batchSize: 32, taskBatchSize: 1, threads: 4 };
      const strides = ["a", "b", "c", "bias"].flatMap((role) =>
        ["offset", "rowStride", "columnStride", "batchStride"].map((field) => [`${role}.${field}`, 0]),
      );
      const racing = withFields(firstJob(program), { ...shape, ...Object.fromEntries(strides) });
      expect((await run(Array(20).fill({ program: racing }), "pool")).failure).toContain("data race");
    });
  });
}
