/** A spill in a depth loop changes no result, so only this test or a benchmark detects it. It needs gcc's build and objdump. */
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";

const ADDON = join(import.meta.dirname, "../../runtime/dist/native/linux-x64/gemmsmith.node");
const MICROKERNEL = /^[0-9a-f]+ <((?:full|kernel|column|transposing)_\d+x\d+\w*)>:/;
const MULTIPLY = /^(vfn?m(add|sub)|mulp)/;
const VECTOR_SPILL = /%[xyz]mm\d+,\S*\(%r[sb]p\)/;

/** Returns the instructions of each loop that has no branch inside it and multiplies vectors. */
function findDepthLoops(listing) {
  const instructions = [...listing.matchAll(/^\s*([0-9a-f]+):\t(.*)$/gm)].map(([, address, text]) => ({
    address,
    text,
  }));
  return instructions.flatMap(({ text }, end) => {
    const target = text.match(/^j\w+\s+([0-9a-f]+)/)?.[1];
    const start = target ? instructions.findIndex(({ address }) => address === target) : -1;
    const body = start < 0 ? [] : instructions.slice(start, end).map((instruction) => instruction.text);
    return body.some((line) => MULTIPLY.test(line)) && !body.some((line) => /^(j|ret|call)/.test(line)) ? [body] : [];
  });
}

test("a store of a vector to the stack inside a loop is detected", () => {
  const listing = "10:\tvfmadd231ps %ymm1,%ymm2,%ymm3\n15:\tvmovaps %ymm3,0x28(%rsp)\n1b:\tjg     10 <full_2x6>";
  expect(findDepthLoops(listing)[0].filter((line) => VECTOR_SPILL.test(line))).toHaveLength(1);
});

test.runIf(process.platform === "linux" && process.arch === "x64" && !process.env.CC)(
  "no depth loop of an x64 microkernel spills a vector",
  () => {
    const disassembly = execFileSync("objdump", ["-d", "--no-show-raw-insn", ADDON], { maxBuffer: 2 ** 29 });
    const loops = `${disassembly}`.split("\n\n").flatMap((listing) => {
      const name = listing.match(MICROKERNEL)?.[1];
      return name
        ? findDepthLoops(listing).map((body) => ({ name, spills: body.filter((line) => VECTOR_SPILL.test(line)) }))
        : [];
    });
    expect(loops.length).toBeGreaterThan(500);
    expect(loops.filter(({ spills }) => spills.length > 0)).toEqual([]);
  },
);
