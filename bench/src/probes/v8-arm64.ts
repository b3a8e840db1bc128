/** The machine code that V8 makes of wasm routines on Arm, from Debian's arm64 Node under qemu. */
import { join } from "node:path";
import { $ } from "zx";
import { assemble } from "../../../packages/kernels-wasm/src/assemble.ts";
import { arm64Root } from "../../../tools/platforms/src/tools.ts";

const FLAGS = [
  // Only the optimising compiler runs, and only on what is called.
  ...["--no-liftoff", "--wasm-lazy-compilation", "--print-wasm-code"],
  // This V8 has relaxed SIMD behind a flag, and checks bounds with instructions where later ones use guard pages.
  ...["--experimental-wasm-relaxed-simd", "--no-wasm-bounds-checks"],
];

/** With every argument 0, a kernel takes no depth step and stores its tile at address 0. */
const SCRIPT = `
  const env = { memory: new WebAssembly.Memory({ initial: 1 }) };
  for (const [bytes, names] of JSON.parse(fs.readFileSync(0))) {
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(Buffer.from(bytes, "base64")), { env });
    for (const name of names) exports[name]();
  }`;

/** V8's names for general registers. */
const ALIASES = { cp: "x27", fp: "x29" };

const INSTRUCTION = /^0x([\da-f]+) +[\da-f]+ +[\da-f]{8}\s+(.*)$/gm;

/** V8's listing as a compiler would write it: a label for each instruction, and branches to those. */
function asAssembly(routine: string, listing: string): string {
  const lines = [...listing.matchAll(INSTRUCTION)].map(
    ([, address, text]) => `.L${address}:\n${text.replace(/#[+-]0x\w+ \(addr 0x0*(\w+)\)/, ".L$1")}`,
  );
  // It follows a constant with its decimal value.
  const text = lines.join("\n").replace(/ \(-?\d+\)/g, "");
  return `${routine}:\n${text.replace(/\b[cf]p\b/g, (name) => ALIASES[name as keyof typeof ALIASES])}`;
}

/** For each module's text, the assembly of the routines whose names match. */
export async function compiledByV8(modules: string[], routines: RegExp): Promise<string[]> {
  const requested = modules.map((text) =>
    [...text.matchAll(/\(func \$(\w+)/g)].map(([, name]) => name).filter((name) => routines.test(name)),
  );
  const input = modules.map((text, index) => {
    const exports = requested[index].map((name) => `(export "${name}" (func $${name}))`).join("");
    const bytes = assemble(
      `module ${index}`,
      text.replace(/\)\s*$/, () => `${exports})`),
    );
    return [Buffer.from(bytes).toString("base64"), requested[index]];
  });
  const root = await arm64Root();
  const node = ["qemu-aarch64", "-cpu", "cortex-a72", "-L", root, join(root, "usr/bin/node"), ...FLAGS];
  const { stdout } = await $({ input: JSON.stringify(input), quiet: true })`${node} -e ${SCRIPT}`;
  const listings = stdout.split("--- WebAssembly code ---").filter((text) => text.includes("kind: wasm function"));
  if (listings.length !== requested.flat().length) throw new Error("V8 did not list each routine once");
  return requested.map((names) => names.map((name) => asAssembly(name, listings.shift() as string)).join("\n"));
}
