import { readFileSync } from "node:fs";
import { defineConfig } from "tsdown";

const entry = {
  index: "src/index.ts",
  blas: "src/blas.ts",
  linalg: "../linalg/src/index.ts",
  compile: "../compiler/src/api/index.ts",
};
/** An import with a query is a second copy of its module, as in Node. The array functions' loops need one. */
const copies = {
  name: "copies",
  load: {
    filter: { id: /\.ts\?/ },
    handler: (id: string) => ({ code: readFileSync(id.split("?")[0], "utf8"), moduleType: "ts" }),
  },
};
// The workspace's packages are inlined, so the published one depends on nothing.
const common = {
  entry,
  fixedExtension: false,
  // A bundle from the cache is laid over the last one, and must leave none of its chunks behind.
  hash: false,
  tsconfig: "tsconfig.build.json",
  logLevel: "warn",
  checks: { pluginTimings: false },
  dts: false,
  plugins: copies,
} as const;

const kernels = "../kernels-wasm/dist";

/** An app's bundler drops a file that it has no use for, where it would keep any statement that might have an effect. */
const groups = [
  { name: "precompile", test: /runtime.src.backends.wasm.precompile/ },
  {
    name: "matrix",
    test: /runtime.src.(matrix|dispatch.(check|describe|operand-layout)|api.(matrices|nested|views)|execute.cache)|generator.(src.numbers|dist.ts.job)/,
  },
  { name: "dispatcher", test: /runtime.src.dispatch.dispatcher/ },
  { name: "mersenne", test: /pure-rand/ },
  { name: "arrays", test: /runtime.src.(api.)?arrays/ },
  { name: "threads", test: /runtime.src.(api.)?threads|dist.ts.task-splitting/ },
  { name: "gemm", test: /kernels-wasm.(src|dist.gemm)|dist.ts.js_/ },
  { name: "solvers", test: /kernels-wasm.dist.core|core\.ts/ },
  { name: "decompositions", test: /kernels-wasm.dist.decompositions|(?<!lower.linalg.)decompositions\.ts/ },
  { name: "eigen", test: /kernels-wasm.dist.eigen|dist.ts.linalg.*eigen\.ts/ },
  { name: "pivoting", test: /kernels-wasm.dist.pivoting|linalg.pivoting\.ts|dist.ts.linalg.*pivoting\.ts/ },
  // These leave index.js no statements of its own. They follow the layers, so that no two chunks import each other.
  {
    name: "execute",
    test: /runtime.src.(execute|plan|host|backends|async.(?!product))|generator.dist.ts.(accepts|manifest)/,
    entriesAware: true,
  },
  { name: "api", test: /runtime.src.(api|dispatch|einsum|async)/, entriesAware: true },
];

export default defineConfig([
  // It is not minified, since Node prints the whole line of an uncaught error.
  // Jest needs the CommonJS build: without a flag, it cannot require an ES module.
  {
    ...common,
    platform: "node",
    format: { esm: { entry: { ...entry, cli: "src/cli.ts" } }, cjs: {} },
    dts: true,
    deps: { neverBundle: [/^@gemmsmith\/kernels-wasm$/, "#addon-path"] },
    outputOptions: {
      paths: { "@gemmsmith/kernels-wasm": "./kernels/index.cjs", "#addon-path": "./addon-path.cjs" },
      comments: false,
      // Each further file adds most of a millisecond to the import.
      codeSplitting: { groups: [{ name: "runtime", test: /(?<!\.d)\.ts$/, minShareCount: 2 }] },
    },
  },
  { ...common, entry: "src/addon-path.ts", format: "cjs", define: { "import.meta.filename": "module.filename" } },
  // A program that runs on the addon never reads these.
  {
    ...common,
    entry: `${kernels}/*.{wasm,js}.ts`,
    format: "cjs",
    outDir: "dist/kernels",
    minify: true,
    copy: `${kernels}/index.cjs`,
  },
  // It has the Node entry's types.
  {
    ...common,
    platform: "browser",
    target: "es2022",
    // The compiler imports a few functions from generator modules that define many more.
    treeshake: {
      manualPureFunctions: ["defineKernel", "defineCompactProcedure", "memoizePerTarget"],
      moduleSideEffects: [{ test: /generator.src/, sideEffects: false }],
    },
    entry: { ...entry, workerd: "src/workerd.ts" },
    copy: { from: "workerd", to: "dist" },
    outDir: "dist/browser",
    minify: true,
    inputOptions: { preserveEntrySignatures: "allow-extension" },
    outputOptions: { codeSplitting: { groups, includeDependenciesRecursively: false } },
  },
]);
