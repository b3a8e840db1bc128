/** 16-bit and 8-bit products, activations, and real times complex, each beside what a program would otherwise run. */
import { fastestWasm, gemmsmith } from "../library.ts";
import type { Row, Runner, Suite } from "../measurement.ts";
import { INTEGER_PEERS, integerPeers } from "../peers/integers.ts";
import { COMPLEX, isSingle, parseShape } from "../problem.ts";
import { table, versus } from "../table.ts";
import { each } from "../targets.ts";
import { product } from "./narrow/products.ts";

const of = (input: string, output = input): string[] => [input, input, output];

const isStated = ({ label }: Row): boolean => label === "100000x1x384";

const search = table({
  id: "search",
  title: "A table of embeddings times queries, beside float32",
  chart: "ratios",
  dtypes: ["float32"],
  labels: ["100000x1x384", "100000x1x384:TN", "30000x1x1000", "100000x8x384:NT"],
  enter: (_, label, { backends: [backend] }) =>
    ["float32", "float16", "bfloat16", "int8"].map((name) =>
      product(name, label, { types: of(name, name === "int8" ? "int32" : "float32"), backend }),
    ),
  ratios: versus("float32", "float16", "bfloat16", "int8"),
  targets: [
    each("A float16 table times a query, vs float32", "float16 vs float32", 1.5, isStated),
    each("An int8 table times a query, vs float32", "int8 vs float32", 2.5, isStated),
  ],
});

const halves = table({
  id: "halves",
  title: "Large 16-bit products, beside float32",
  dtypes: ["float32"],
  labels: ["600", "1024", "1500x900x1200:NT", "2048"],
  enter: (_, label, { backends: [backend] }) =>
    ["float32", "float16", "bfloat16"].map((name) => product(name, label, { types: of(name), backend })),
  ratios: versus("float32", "float16", "bfloat16"),
  targets: ["float16", "bfloat16"].map((name) => each(`Large ${name}, vs float32`, `${name} vs float32`, 0.95)),
});

function bytesOn(side: string, backend: string, label: string): ReturnType<typeof product>[] {
  return [
    product(`${side} int8`, label, { types: ["uint8", "int8", "int32"], backend }),
    product(`${side} float32`, label, { types: of("float32"), backend }),
  ];
}

const bytes = table({
  id: "bytes",
  title: "8-bit squares, beside float32 and beside MKL and oneDNN",
  dtypes: ["float32"],
  labels: ["500", "1024"],
  enter(_, label, { backends }): Runner[] {
    const names = gemmsmith.backends().map(({ name }) => name);
    const native = bytesOn("native", backends[0] ?? names[0], label);
    const [{ operands, check }] = native;
    const peers = integerPeers(parseShape(label).n, ...operands.map(({ data }) => data));
    return [
      ...native,
      ...peers.map((peer) => ({ ...peer, team: "peers", check })),
      ...(names.includes("avx2") ? bytesOn("avx2", "avx2", label) : []),
      ...bytesOn("wasm", fastestWasm(), label),
    ];
  },
  ratios: {
    "native vs float32": ["native int8", "native float32"],
    "avx2 vs float32": ["avx2 int8", "avx2 float32"],
    "wasm vs float32": ["wasm int8", "wasm float32"],
    "vs peers": ["native int8", "peers"],
  },
  targets: Object.entries({
    "native vs float32": 2.5,
    "avx2 vs float32": 1.3,
    "wasm vs float32": 1,
    "vs peers": 0.9,
  }).map(([column, bound]) =>
    each(
      `int8 at n = 1024, ${column}${bound > 2 ? " (takes VNNI)" : ""}`,
      column,
      bound,
      ({ label }) => label === "1024",
    ),
  ),
});

const activation = table({
  id: "activation",
  title: "A product with a fused ReLU, beside the product alone",
  dtypes: ["float32", "float64"],
  labels: ["256x256x64", "1000x512x64", "64x1024x128", "512"],
  enter: (dtype, label, { backends: [backend] }) => [
    product("relu", label, { types: of(dtype), backend, activation: "relu" }),
    product("none", label, { types: of(dtype), backend }),
  ],
  ratios: versus("none", "relu"),
  targets: [each("With an activation, vs without", "relu vs none", 0.97)],
});

const mixed = table({
  id: "mixed",
  title: "Real times complex, beside the product of two complex operands",
  dtypes: COMPLEX,
  labels: ["256", "300:NT", "500:TN", "1024"],
  enter(dtype, label, { backends: [backend] }) {
    const real = isSingle(dtype) ? "float32" : "float64";
    return [
      product("real first", label, { types: [real, dtype, dtype], backend }),
      product("real second", label, { types: [dtype, real, dtype], backend }),
      product("promoted", label, { types: of(dtype), backend }),
    ];
  },
  ratios: versus("promoted", "real first", "real second"),
  targets: ["real first", "real second"].map((name) => each(`The ${name}, vs promoted`, `${name} vs promoted`, 1.6)),
});

export const suite: Suite = {
  needs: [...INTEGER_PEERS],
  measurements: [search, halves, bytes, activation, mixed],
};
