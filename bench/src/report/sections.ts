/**
 * What docs/performance.md says of each suite, in the page's order. A suite appears only once it has stored results.
 * One that is not listed here still gets a section and a row, named after its main table.
 *
 * A figure is written `table/column`, for the geometric mean of that ratio or value over the table's rows. With `/least`
 * or `/most` after it, it is the extreme.
 */
import type { Row } from "../measurement.ts";
import { complex, real } from "../targets.ts";

/** A row of the opening table. */
export interface Headline {
  work: string;
  rival: string;
  figure: string;
  where?(row: Row): boolean;
}

export interface Entry {
  /** Suites with the same heading share a section. */
  heading: string;
  /** Sentences. A `{figure}` is taken from the latest run, and a sentence whose figure that run lacks is left out. */
  text: string[];
  headlines?: Headline[];
}

const BLAS = "fastest BLAS";

export const ENTRIES: Record<string, Entry> = {
  alternatives: {
    heading: "Beside other JavaScript",
    text: [
      "The npm packages are timed on their own matrix types, with no conversion.",
      "A single tiny product costs little more than its call, so put many in one [batch](#tiny-batches-and-gates).",
    ],
    headlines: [
      {
        work: "One product, n = 256",
        rival: "plain loop",
        figure: "alternatives/vs loop",
        where: ({ label }) => label === "256",
      },
    ],
  },
  squares: {
    heading: "Large squares",
    text: [
      "Every library is near the FMA limit here, so expect the speed of a native BLAS.",
      "To go faster, use complex64, more [threads](#threads), or [fewer multiplications](#fewer-multiplications).",
    ],
    headlines: [{ work: "Large complex squares", rival: BLAS, figure: "squares/vs peers" }],
  },
  avx2: {
    heading: "Large squares",
    text: ["Without AVX-512 the picture is the same. Here gemmsmith and OpenBLAS are both held to AVX2."],
  },
  shapes: {
    heading: "Small and skinny shapes",
    text: [
      "gemmsmith leads on average with AVX-512, and trails a little with AVX2 alone. The smallest products lose most, to the cost of a call.",
      "A peer is bound to its shape beforehand and checks nothing, so cubes under n = 16 race it through `plan.run`.",
    ],
    headlines: [
      { work: "Small and skinny shapes, complex", rival: BLAS, figure: "shapes/vs peers", where: complex },
      { work: "Small and skinny shapes, real", rival: BLAS, figure: "shapes/vs peers", where: real },
    ],
  },
  vectors: {
    heading: "Vectors",
    text: [
      "The [numerical contract](numerics.md) fixes the order of each sum, where a peer spreads one over a vector's lanes. That costs most on dot products, and on row-major matrices that fit in cache.",
      'If the order does not matter to you, `method: "fastest"` takes a matrix times a vector from {gemv/vs gemv} to {gemv/fastest vs gemv} of the best peer, and a dot product from {dot/vs dot} to {dot/fastest vs dot}.',
    ],
    headlines: [{ work: "Matrix times vector", rival: BLAS, figure: "gemv/vs gemv" }],
  },
  tiny: {
    heading: "Tiny batches and gates",
    text: [
      "Give one call thousands of products of 2x2 to 8x8, or a gate and a whole state vector.",
      "On wasm, keep the operands in an [arena](api.md#arenas), which saves their copies: gates run {gates/arena vs loop} times as fast as a loop in one, and {gates/wasm vs loop} times outside.",
    ],
    headlines: [{ work: "Batches of 2x2 to 8x8", rival: "plain loop", figure: "batches/native vs loop" }],
  },
  programs: {
    heading: "Small programs",
    text: [
      "Whole programs race the typed-array loops that one would write by hand, which allocate nothing.",
      "Pass `out` in an inner loop: a Kalman step then runs at {kalman-out/native vs loops} times the loops' speed, and at {kalman-pooled/native vs loops} with new results inside `pooled`.",
    ],
    headlines: [
      { work: "An uncompiled Kalman step, 8 to 14 states", rival: "plain loops", figure: "kalman-out/native vs loops" },
    ],
  },
  compile: {
    heading: "Small programs",
    text: [
      "`compile` turns a step into one call: a Kalman step written as in NumPy runs at {compiled-kalman/compile vs loops} times the loops' speed, and at {compiled-kalman/scan vs loops} inside `scan`.",
      "There it has {compiled-kalman/scan vs Eigen} of the speed of Eigen's fixed-size matrices, built with `-O3 -march=native`.",
      "One call a step gains least at 4 states, where it runs at {compiled-kalman/compile vs loops/least} times the loops' speed. A lone complex 6x6 `solve` runs at {compiled-solve/compile vs loops}, and at {compiled-solve/scan vs loops} in `scan`. At 10 states, the first call takes {compiled-first-call/median} ms.",
    ],
    headlines: [
      {
        work: "A compiled Kalman step, 4 to 24 states",
        rival: "plain loops",
        figure: "compiled-kalman/compile vs loops",
      },
      { work: "The same inside `scan`", rival: "plain loops", figure: "compiled-kalman/scan vs loops" },
    ],
  },
  arrays: {
    heading: "Array functions",
    text: [
      "Each rival is a loop written for that one case, over dense arrays. At 500x500 the functions run at {large/vs loop} times its speed, and at {large/vs loop/least} at worst; the loops for complex `divide` and `abs` do not guard against overflow.",
      "At 12x12, where the call dominates, they run at {small/vs loop}. `map` and `fromFunction` are measured with one callback each, which the engine inlines.",
      "Conversions at 200x200 run at {conversions/vs loop} times the speed of a loop over the rows. A product of ml-matrix matrices through `from` and `toRows` is {round-trip/vs ml-matrix} times as fast as ml-matrix's own.",
    ],
  },
  changing: {
    heading: "The cost of a call",
    text: [
      "You may move a slice, change alpha or make a new view between calls. Here each call differs from the last, and its time includes making the slice or the views.",
    ],
  },
  calls: {
    heading: "The cost of a call",
    text: ["For one small call that repeats, `plan` does the checks once. The peers' calls check nothing."],
  },
  cliffs: {
    heading: "Cliffs",
    text: [
      "A scan changes one thing at a time: a size by one, a layout, a scalar or an option. The rows list each case that is over 2.5 times slower than its neighbour.",
    ],
  },
  spellings: {
    heading: "Cliffs",
    text: [
      "Natural forms of a call race their fastest equivalents. A solve with a broadcast matrix runs at {broadcast-solvers/vs columns} of the speed of the same vectors as columns, a batched `gram` at {batched-gram/vs matmul} of `matmul`'s, and a vector times a matrix with a column stride at {column-stride/vs dense} of a dense one's.",
      "Through each interface, a product runs at no less than this fraction of `plan.run`'s speed: `gemm` {interfaces/gemm vs plan/least}, `matmul` with `out` {interfaces/matmul vs plan/least}, the BLAS entry {interfaces/blas vs plan/least}, `einsum` {interfaces/einsum vs plan/least} and `compile` {interfaces/compile vs plan/least}.",
    ],
  },
  threads: {
    heading: "Threads",
    text: [
      "Leave the thread count alone: small products stay on the calling thread, and at n = 1024 a second core gives {two-threads/vs one} times the speed.",
      "More than two cores are not measured.",
    ],
    headlines: [{ work: "n = 1024 on two threads", rival: `${BLAS}, on two`, figure: "two-threads/vs peers" }],
  },
  wasm: {
    heading: "WebAssembly",
    text: [
      "This is what a browser gets. gemmsmith's times include copying to and from wasm memory, where numpy-ts keeps its arrays.",
    ],
    headlines: [{ work: "Products in WebAssembly", rival: "numpy-ts", figure: "wasm/vs numpy-ts" }],
  },
  "wasm-threads": {
    heading: "WebAssembly",
    text: [
      "After [`startThreads`](browsers.md#threads), large work gains from a second thread, as the opening table shows, and small work stays on one: the worst case runs at {wasm-threads-node/vs one/least} of one thread's speed in Node, and {wasm-threads-chromium/vs one/least} in Chromium.",
      "In Chromium, large float32 products run at {wasm-threads-chromium/vs jax-js} times the speed of jax-js on two workers. The serial copies of a large product take {wasm-threads-node/serial share, %}% of its time on one thread.",
    ],
    headlines: ["Node", "Chromium"].flatMap((host) =>
      Object.entries({
        "Products from n = 512": /^gemm (512|1024)$/,
        "LU and Cholesky from n = 900": /^(lu|cholesky) (900|1500)$/,
      }).map(
        ([work, pattern]): Headline => ({
          work: `${work}, on two wasm threads in ${host}`,
          rival: "one thread",
          figure: `wasm-threads-${host.toLowerCase()}/vs one`,
          where: ({ label }) => pattern.test(label),
        }),
      ),
    ),
  },
  linalg: {
    heading: "Linear algebra",
    text: [
      "LAPACK is the faster of OpenBLAS and MKL, with its copy of the input included.",
      "The Zen 5 figures do not include the default checks of [singular and Hermitian input](linalg.md#cost), or the balancing in `eig`.",
      "Solve many small systems as one batch, which runs at {linalg-batches/vs LAPACK} times the speed of a loop in C over `gesv`.",
    ],
    headlines: [{ work: "LU, Cholesky and solves", rival: "LAPACK", figure: "linalg/vs LAPACK" }],
  },
  decompositions: {
    heading: "Linear algebra",
    text: ["If you need no vectors, `eigvalsh` and `svdvals` do less work than the `eigh` and `svd` timed here."],
    headlines: [{ work: "QR, `eigh` and SVD", rival: "LAPACK", figure: "decompositions/vs LAPACK" }],
  },
  factorisations: {
    heading: "Linear algebra",
    text: [
      "Pass `out` in a loop: LU, Cholesky and QR from n = 40 to 900 then run at {factorisations/vs LAPACK} times LAPACK's speed.",
      "Decompose tiny matrices as one batch, which runs at {factorisations-batches/vs LAPACK} times the speed of a loop in C. From n = 1000, a second thread gives LU and Cholesky {factorisations-threads/speedup} times the speed.",
    ],
  },
  eigen: {
    heading: "Linear algebra",
    text: [
      "`eig` trails LAPACK on the smallest matrices, down to {eigen/vs LAPACK/least} of its speed. If you need a few of a Hermitian matrix's vectors, pass `subset`: ten of 1000 come {eigen-subset/speedup} times as fast as all.",
    ],
    headlines: [{ work: "`eig`, n = 8 to 1000", rival: "LAPACK", figure: "eigen/vs LAPACK" }],
  },
  tensors: {
    heading: "Tensors",
    text: [
      "Do not permute and copy before `einsum`: with scrambled axes it runs at {contractions/vs matmul} of the speed of a `matmul` of the same size, which is its limit.",
    ],
    headlines: [{ work: "Tensor contractions", rival: "NumPy's `einsum`", figure: "contractions/vs NumPy" }],
  },
  gram: {
    heading: "Tensors",
    text: [
      "For a matrix's adjoint times itself, `gram` is {gram/vs gemm} times as fast as `matmul`. It fills both triangles, and BLAS one.",
    ],
  },
  narrow: {
    heading: "Narrow types",
    text: [
      "A table times a query is bound by memory, so store the table in fewer bytes: float16 is searched {search/float16 vs float32} times as fast as float32. Large 16-bit products run at {halves/bfloat16 vs float32} times the speed of float32.",
      "Pass a real operand as it is: real times complex is {mixed/real first vs promoted} times as fast as making both complex.",
    ],
  },
  methods: {
    heading: "Fewer multiplications",
    text: ["The gain depends on the CPU, so measure it before you give up [accuracy](#accuracy-of-each-method)."],
    headlines: [{ work: "Complex squares by 3M", rival: `${BLAS}, without 3M`, figure: "methods/3m vs peers" }],
  },
  largest: {
    heading: "Fewer multiplications",
    text: ['At n = 4096, `"fastest"` is {fastest-large/vs standard} times as fast as the standard method.'],
  },
  accuracy: {
    heading: "Accuracy of each method",
    text: [
      "Keep to the standard method or 1m if your data is badly scaled or nearly real: [Numerics](numerics.md#when-not-to-use-them) says why.",
      "Errors are measured against sums in double-double arithmetic. Without AMX, the modular method runs with its tile instructions in plain C, which gives the same bits.",
    ],
  },
  async: {
    heading: "Asynchronous calls",
    text: [
      "`gemmAsync` gains {async/vs one} times from a second thread. Its copies still block the caller: a 1 ms timer was held up for {stall/worst/most} ms at worst.",
    ],
  },
  chromium: {
    heading: "Asynchronous calls",
    text: ["In Chromium a second worker gains {workers/vs one} times. This suite needs Chromium on `PATH`."],
  },
  neon: {
    heading: "Arm",
    text: [
      "No Arm hardware has been timed, so run the benchmark on yours.",
      "In llvm-mca's model, which knows nothing of caches, the share of cycles in which the full kernels keep the FMA pipes busy is at least {neon/neoverse-n1/least} on Neoverse N1 and {neon/neoverse-v2/least} on V2.",
    ],
  },
  memory: {
    heading: "Memory",
    text: [
      'Beyond its operands, a large product took {memory/standard/most} MiB at most, or {memory/fastest/most} MiB under `"fastest"`.',
    ],
  },
  startup: {
    heading: "Start-up",
    text: [
      "In a new process, the import and the first product take {startup/median/least} ms on the addon, and {startup/median/most} ms on wasm.",
    ],
  },
  build: {
    heading: "The build",
    text: ["In a fresh clone, setting up takes {build/setup} s, and building {build/build} s."],
  },
};
