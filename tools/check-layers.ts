/** Checks that each source directory imports only from those listed before it, so that no directories form a cycle. */
import { globSync, readFileSync } from "node:fs";
import { posix } from "node:path";

/** The directories of each package's `src`, lowest layer first. "+" joins directories into one layer. */
const LAYERS: Record<string, string> = {
  generator: `ir isa isa/narrow specs kernels/common abi
    kernels/gemm kernels/gemm/microkernels kernels/gemm/packing kernels/gemm/epilogue kernels/gemm/amx kernels/gemm/drivers
    kernels/linalg kernels/linalg/core kernels/linalg/householder kernels/linalg/decompositions/compact
    kernels/linalg/decompositions kernels/linalg/eigen kernels/linalg/pivoting kernels emit .`,
  runtime: `matrix plan plan/gemm plan/packing plan/staging plan/product plan/tensor plan/amx host
    backends backends/linear-memory backends/js backends/wasm backends/native execute dispatch
    arrays einsum threads async api api/arrays api/foreign cli .`,
  compiler: ". lower+lower/linalg trace run api",
  linalg: "core dispatch band householder solve qr svd eigh schur functions .",
};

function* findViolations(root: string, layers: string[]): Generator<string> {
  const findLayer = (directory: string): number => layers.findIndex((layer) => layer.split("+").includes(directory));
  for (const path of globSync("**/*.ts", { cwd: root }).map((each) => each.replaceAll("\\", "/"))) {
    const directory = posix.dirname(path);
    if (findLayer(directory) < 0) yield `${root}/${path}: add ${directory} to LAYERS in tools/check-layers.ts`;
    for (const [, specifier] of readFileSync(`${root}/${path}`, "utf8").matchAll(
      /(?:from |import\(?\s?)"([.#][^"]*)"/g,
    )) {
      const target = specifier === "#host" ? "host" : posix.dirname(posix.join(directory, specifier));
      if (findLayer(target) > findLayer(directory))
        yield `${root}/${path}: imports ${specifier}, but ${target} is a higher layer than ${directory}`;
    }
  }
}

for (const [name, layers] of Object.entries(LAYERS)) {
  for (const violation of findViolations(`packages/${name}/src`, layers.split(/\s+/))) {
    console.error(violation);
    process.exitCode = 1;
  }
}
