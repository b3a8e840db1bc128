import { backends } from "gemmsmith";
import { expect, test } from "vitest";
import { eachOf } from "./support/backends.ts";
import { node } from "./support/node.ts";
import { declaredBackends, exhaustive, sample } from "./support/sampling.ts";

const run = (scenario, backend) => node(["test/workers/scenarios.js", scenario, backend]);

eachOf(exhaustive ? declaredBackends() : [backends()[0].name], ({ backend }) => {
  test("four workers repeat different products, each matching its serial run", async () => {
    expect(await run("together", backend)).toBe("done");
  });
});

// The native backends share one pool, so the first stands for them all.
test.each(
  sample([
    ["a worker ended mid-product leaves the others working", "terminated"],
    ["the package loads again after workers exit, and in one thread", "reloaded"],
    ["the process exits cleanly while workers multiply", "exiting"],
  ]),
)("%s", async (_, scenario) => {
  expect(await run(scenario, backends()[0].name)).toBe("done");
});

test.runIf(process.platform === "linux" && backends().some(({ name }) => name === "scalar"))(
  "the pool starts at the first large product, is kept, and sleeps when idle",
  async () => expect(await run("idle", backends()[0].name)).toBe("done"),
);
