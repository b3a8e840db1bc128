// Immutable ArrayBuffers are behind a V8 flag, so the calls run in a subprocess.
import { backends } from "gemmsmith";
import { expect, test } from "vitest";
import { node } from "./support/node.ts";

test.each(backends().map(({ name }) => name))(
  "%s reads an immutable ArrayBuffer, and never writes one",
  async (name) => {
    const outcomes = JSON.parse(await node(["--js-immutable-arraybuffer", "test/immutable-child.ts", name]));
    expect(outcomes.product).toEqual([7, 10, 15, 22]);
    expect(Object.keys(outcomes.writes)).not.toEqual([]);
    for (const [call, outcome] of Object.entries(outcomes.writes)) {
      expect(outcome, call).toEqual({ error: "TypeError", isUnchanged: true });
    }
  },
);
