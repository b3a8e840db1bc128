/** Real shortages of memory and threads, and long runs. These need Linux's prlimit, and 3 GiB of memory. */
import { backends } from "gemmsmith";
import { expect, test } from "vitest";
import { inChild, OUT_OF_MEMORY } from "./faults-child.ts";

const native = backends()[0].name;

test.for([native, "wasm-simd128", "js"])(
  "%s: a failed allocation leaves C alone, and the next call works",
  async (name) => {
    const scenario = ({ createEngine, prepack, filled, values, attempt, withRoom }, backend) => {
      const { gemm, matmul } = createEngine({ backend, threads: 32 });
      const small = () => values(matmul(filled(2, 2, 2), filled(2, 2, 3)));
      const [a, b, c] = [filled(1400, 512, 1), filled(512, 1400, 2), filled(1400, 1400, 7)];
      const actions = {
        workspace: () => gemm(a, b, c),
        result: () => matmul(a, b),
        overlap: () => gemm(c, c, c),
        prepack: () => prepack(c, "a"),
      };
      small();
      const short = withRoom(8, () => ({
        ...Object.fromEntries(Object.entries(actions).map(([name, action]) => [name, attempt(action)])),
        small: small(),
      }));
      return { ...short, c: values(c), next: values(gemm(a, b, c)) };
    };
    const refused = Object.fromEntries(
      ["workspace", "result", "overlap", "prepack"].map((key) => [key, OUT_OF_MEMORY]),
    );
    expect(await inChild(scenario, name)).toEqual({ ...refused, small: [12], c: [7], next: [1024] });
  },
);

test.for(backends().filter(({ name }) => name !== "js" && !name.startsWith("wasm")))(
  "$name: a product that is refused part of its workspace gives the rest back",
  async ({ name }) => {
    const scenario = ({ createEngine, filled, attempt, withRoom, writableMebibytes }, backend) => {
      const { gemm } = createEngine({ backend, threads: 32 });
      const [a, b, c] = [filled(1400, 512, 1), filled(512, 1400, 2), filled(1400, 1400, 7)];
      return withRoom(8, () => {
        const before = writableMebibytes();
        return { outcome: attempt(() => gemm(a, b, c)), kept: writableMebibytes() - before };
      });
    };
    const { outcome, kept } = await inChild(scenario, name);
    expect(outcome).toBe(OUT_OF_MEMORY);
    expect(kept).toBeLessThan(3);
  },
);

test("when threads cannot start, the others do their share; they start once they can", async () => {
  const scenario = ({ createEngine, filled, values, withRoom, threadCount }) => {
    // A batch of small products needs no workspace, so only the threads' stacks can fail.
    const batch = (value) => ({ ...filled(20_000, 256, value), shape: [20_000, 16, 16], strides: [256, 16, 1] });
    const [a, b, c] = [batch(1), batch(2), batch(7)];
    const plan = createEngine({ threads: 32 }).plan(a, b, c);
    const before = threadCount();
    const run = () => {
      plan.run(a.data, b.data, c.data.fill(7));
      return threadCount() - before;
    };
    const short = { started: withRoom(4, run), c: values(c) };
    return { planned: plan.threads, short, next: { started: run(), c: values(c) } };
  };
  const { planned, short, next } = await inChild(scenario);
  expect(planned).toBe(32);
  expect(short.started).toBeLessThan(16);
  expect(short.c).toEqual([32]);
  expect(next).toEqual({ started: 31, c: [32] });
});

test("prepacked operands that are used again and again can fill 2 GiB of wasm memory, and more still work", async () => {
  const scenario = ({ createEngine, prepack, view, filled, values }) => {
    const { matmul } = createEngine({ backend: "wasm-simd128" });
    // One stored number, but 64 MiB of micropanels.
    const held = Array.from({ length: 34 }, (_, index) =>
      prepack(view(Float64Array.of(index), [2048, 4096], { strides: [0, 0] }), "a"),
    );
    const b = filled(4096, 1, 2);
    const rounds = [0, 1].map(() => held.flatMap((operand) => values(matmul(operand, b))));
    return { rounds, large: values(matmul(filled(1500, 300, 1), filled(300, 1500, 2))) };
  };
  const round = Array.from({ length: 34 }, (_, index) => 8192 * index);
  expect(await inChild(scenario)).toEqual({ rounds: [round, round], large: [600] });
});

test.for([native, "wasm-simd128", "js"])(
  "%s: prepacked operands that are dropped in one long loop do not add up",
  async (name) => {
    const scenario = ({ createEngine, prepack, filled, values, withRoom }, backend) => {
      const { matmul } = createEngine({ backend });
      const [a, b] = [filled(512, 512, 1), filled(512, 1, 2)];
      matmul(a, b);
      // A gibibyte of copies, and as much again of micropanels, in a third of that.
      return withRoom(350, () => [
        ...new Set(Array.from({ length: 500 }, () => values(matmul(prepack(a, "a"), b))[0])),
      ]);
    };
    expect(await inChild(scenario, name)).toEqual([1024]);
  },
);

test("a million prepacked operands, each disposed of at once, fit in a small heap", async () => {
  const scenario = ({ prepack, filled }) => {
    const a = filled(2, 2, 1);
    for (let count = 0; count < 1e6; count++) prepack(a, "a").dispose();
    return "done";
  };
  expect(await inChild(scenario, null, ["--max-old-space-size=48"])).toBe("done");
});

test("a thousand pending products take no more than their operands' memory and a half", async () => {
  const scenario = async ({ matmulAsync, filled, values, withRoom }) => {
    const a = filled(105, 105, 1);
    await matmulAsync(a, a);
    const pending = withRoom(520, () => Array.from({ length: 1000 }, () => matmulAsync(a, a)));
    return [...new Set((await Promise.all(pending)).flatMap(values))];
  };
  expect(await inChild(scenario)).toEqual([105]);
});

test("memory stays flat over a million mixed calls and a thousand engines", async () => {
  const scenario = async ({ backends, createEngine, prepack, zeros, adjoint, attempt, collect, threadCount }) => {
    const names = backends().map(({ name }) => name);
    const dtypes = ["float32", "float64", "complex64", "complex128"];
    const wide = zeros([150, 150], "float64");
    const useEngine = (turn) => {
      const { gemm, matmul, plan } = createEngine({ backend: names[turn % names.length], threads: 1 + (turn % 3) });
      matmul(wide, wide);
      for (let shape = 0; shape < 10; shape++) {
        const [a, c] = [0, 1].map(() => zeros([1 + ((turn + shape) % 9), 1 + ((turn + shape) % 9)], dtypes[shape % 4]));
        const [planned, packed] = [plan(a, a, c), prepack(a, "b")];
        const calls = [
          () => gemm(a, a, c),
          () => gemm(a, adjoint(a), c, { beta: 1, method: "3m" }),
          () => matmul(a, a),
          () => planned.run(a.data, a.data, c.data),
          () => gemm(a, packed, c),
        ];
        for (let call = 0; call < 97; call++) calls[call % calls.length]();
        gemm(a, a, c, { alpha: turn + 2 });
        gemm(c, a, c);
        attempt(() => gemm(a, wide, c));
        if (shape % 2) packed.dispose();
      }
    };
    // Wasm and js keep the latest 64 MiB of prepacked micropanels. Once that is full, any growth is a leak.
    const [large, column] = [zeros([512, 512], "float64"), zeros([512, 1], "float64")];
    for (const backend of names) {
      for (let count = 0; count < 40; count++) createEngine({ backend }).matmul(prepack(large, "a"), column);
    }
    const samples = [];
    for (let turn = 1; turn <= 1250; turn++) {
      useEngine(turn);
      if (turn % 50 > 0) continue;
      await collect();
      const { rss, heapUsed, external } = process.memoryUsage();
      samples.push({ rss, held: heapUsed + external, threads: threadCount() });
    }
    // The first 250 engines warm the compiler and the allocators up.
    return [samples[4], samples.at(-1)];
  };
  const [warm, last] = await inChild(scenario, null, ["--min-semi-space-size=16", "--max-semi-space-size=16"]);
  expect(last.threads).toBe(warm.threads);
  expect(last.held - warm.held).toBeLessThan(2 << 20);
  expect(last.rss - warm.rss).toBeLessThan(24 << 20);
});
