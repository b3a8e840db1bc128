/** Gathers each library's wasm and js kernels into TypeScript modules. */
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { outputDirectory } from "@gemmsmith/generator/emit/output";
import { archive } from "./archive.ts";
import { assemble } from "./assemble.ts";

const dist = join(import.meta.dirname, "../dist");
const write = (file: string, ...lines: string[]): void =>
  writeFileSync(join(dist, file), ["// Generated from the kernels. Do not edit.", ...lines, ""].join("\n"));

/** A unit's name ends in its library's, unless it is a set of the products. */
const libraryOf = (path: string): string => /^linalg.*_(\w+)\.\w+$/.exec(path)?.[1] ?? "gemm";

/** Like lies by like, which compresses best. */
const ORDER = {
  wat: ["float64", "complex128_[^13]", "float32", "complex64_[^13]", "int32", "3m", "1m"],
  ts: ["complex64", "complex128", "float64", "float32", "int32"],
};

function unitsIn(language: "wat" | "ts"): string[] {
  const paths = readdirSync(join(outputDirectory, language), { recursive: true, encoding: "utf8" }).sort();
  return ORDER[language].flatMap((pattern) => paths.filter((path) => path.match(pattern)));
}

const [wasmUnits, jsUnits] = [unitsIn("wat"), unitsIn("ts")];
const libraries = [...new Set(wasmUnits.map(libraryOf))];
rmSync(dist, { recursive: true, force: true });
mkdirSync(dist);

const unitNames = new Map<string, string[]>();
for (const library of libraries) {
  const sources = wasmUnits
    .filter((path) => libraryOf(path) === library)
    .map((path) => join(outputDirectory, "wat", path));
  if (library === "gemm") sources.unshift(join(import.meta.dirname, "probe.wat"));
  const { decoder, ...modules } = archive(
    sources.map((path) => [parse(path).name, assemble(path, readFileSync(path, "utf8"))]),
  );
  unitNames.set(library, Object.keys(modules.spans));
  if (library === "gemm") write("gemm.decoder.ts", `export const decoder = ${JSON.stringify(decoder)};`);
  write(
    `${library}.wasm.ts`,
    'import { compiler } from "../src/unpack.ts";',
    'import { decoder } from "./gemm.decoder.ts";',
    "let made: ReturnType<typeof compiler> | undefined;",
    `export const units = () => (made ??= compiler({ decoder, ...${JSON.stringify(modules)} }));`,
  );
  const scripts = jsUnits.filter((path) => libraryOf(path) === library).map((path) => parse(path));
  write(
    `${library}.js.ts`,
    ...scripts.map(
      ({ dir, name }) =>
        `import { instantiate as ${name} } from "@gemmsmith/generator/generated/${dir && `${dir}/`}${name}";`,
    ),
    `export const units = () => ({ ${scripts.map(({ name }) => name).join(", ")} });`,
  );
}

write(
  "index.ts",
  'import type { PortableKernels } from "../src/library.ts";',
  ...libraries.flatMap((name) => [
    ...["wasm", "js"].map((half) => `import { units as ${name}_${half} } from "./${name}.${half}.ts";`),
    `export const ${name}: PortableKernels = { wasm: ${name}_wasm, js: ${name}_js };`,
  ]),
);
write(
  "all-units.ts",
  ...libraries.map((name) => `import { units as ${name} } from "./${name}.wasm.ts";`),
  "export function compileAllUnits(): void {",
  ...libraries.map((name) => `  for (const unit of ${JSON.stringify(unitNames.get(name))}) ${name}()(unit);`),
  "}",
);
// Node's stand-in for index.ts. Only `require` loads a file both late and at once, and every bundler and tracer follows it.
write(
  "index.cjs",
  ...libraries.map(
    (name) =>
      `exports.${name} = { wasm: () => require("./${name}.wasm.cjs").units(), js: () => require("./${name}.js.cjs").units() };`,
  ),
);
console.log(`Assembled ${wasmUnits.length} modules.`);
