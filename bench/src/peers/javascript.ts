/** The npm packages that multiply matrices, as contenders. */
import type { Contender, Entrant } from "../measurement.ts";
import { isComplex, type Operand, type Problem, type Reals } from "../problem.ts";
import { isInstalled, type PeerName } from "./install.ts";
import { requireFor, type Untyped } from "./npm.ts";

/** Loads a package on first use, and enters it for dense, untransposed products only. */
function entrant(
  name: PeerName,
  load: (require: NodeJS.Require) => Untyped,
  enter: (library: Untyped, problem: Problem) => Contender[],
): Entrant {
  let library: Untyped;
  return async (problem) => {
    const { ops, ld, step, batch, features } = problem;
    if (!isInstalled(name) || ops.join("") !== "NN" || ld * step * batch > 1 || features.length > 0) return [];
    library ??= await load(requireFor(name));
    return enter(library, problem);
  };
}

/** Its arrays live in its wasm memory, so it is timed with no copy in or out. */
export const numpyTs = entrant(
  "numpy-ts",
  async () => {
    const np = requireFor("numpy-ts")("numpy-ts");
    // With its default memory, large products leave wasm for a slow JavaScript loop.
    np.configureWasm({ maxMemory: 2 ** 30, scratchSize: 2 ** 28 });
    return np;
  },
  (np, { dtype, a, b }) => {
    const [x, y] = [a, b].map(({ rows, columns, data }) => {
      const array = np.zeros([rows, columns], dtype);
      array.data.set(data);
      return array;
    });
    let product: Untyped;
    const run = (): void => {
      product?.dispose();
      product = np.matmul(x, y);
    };
    const dispose = (): void => {
      for (const array of [x, y, product]) array.dispose();
    };
    return [{ name: "numpy-ts", run, result: () => product.data, dispose }];
  },
);

/** Timed from typed arrays to a typed array, and again with its tensors left in wasm memory. */
export const tfjs = entrant(
  "tfjs",
  async (require) => {
    const tf = require("@tensorflow/tfjs-core");
    require("@tensorflow/tfjs-backend-wasm").setThreadsCount(1);
    tf.enableProdMode();
    if (!(await tf.setBackend("wasm"))) throw new Error("tfjs could not start its wasm backend");
    return tf;
  },
  (tf, { dtype, a, b }) => {
    if (dtype !== "float32") return [];
    const tensor = ({ data, rows, columns }: Operand): Untyped => tf.tensor2d(data, [rows, columns]);
    const [x, y] = [tensor(a), tensor(b)];
    let copy: Reals;
    let product: Untyped;
    const copying = (): void => {
      // Not returned through tidy, which would search it for tensors, element by element.
      tf.tidy(() => {
        copy = tf.matMul(tensor(a), tensor(b)).dataSync();
      });
    };
    const resident = (): void => {
      product?.dispose();
      product = tf.matMul(x, y);
    };
    const dispose = (): void => tf.dispose([x, y, product]);
    return [
      { name: "tfjs", run: copying, result: () => copy },
      { name: "tfjs-resident", run: resident, result: () => product.dataSync(), dispose },
    ];
  },
);

/** It has double precision only, and takes too long past 256^3. */
export const mathjs = entrant(
  "mathjs",
  (require) => require("mathjs"),
  (math, { dtype, m, n, k, a, b }) => {
    if (!(a.data instanceof Float64Array) || m * n * k > 256 ** 3) return [];
    const complex = isComplex(dtype);
    const [x, y] = [a, b].map(({ rows, columns, data }) => {
      const entry = (at: number): unknown => (complex ? math.complex(data[2 * at], data[2 * at + 1]) : data[at]);
      const row = (index: number): unknown[] => Array.from({ length: columns }, (_, at) => entry(index * columns + at));
      const nested = Array.from({ length: rows }, (_, index) => row(index));
      return math.matrix(nested, "dense", complex ? "Complex" : "number");
    });
    let product: Untyped;
    const run = (): void => {
      product = math.multiply(x, y);
    };
    const parts = (entry: Untyped): number[] => (complex ? [entry.re, entry.im] : [entry]);
    return [{ name: "mathjs", run, result: () => Float64Array.from(product.toArray().flat().flatMap(parts)) }];
  },
);

/** It has float64 only. */
export const mlMatrix = entrant(
  "ml-matrix",
  (require) => require("ml-matrix"),
  ({ Matrix }, { dtype, a, b }) => {
    if (dtype !== "float64") return [];
    const [x, y] = [a, b].map(({ rows, columns, data }) => Matrix.from1DArray(rows, columns, data));
    let product: Untyped;
    const run = (): void => {
      product = x.mmul(y);
    };
    return [{ name: "ml-matrix", run, result: () => Float64Array.from(product.to1DArray()) }];
  },
);
