/** The part of the wasm-threads suite that runs both in Node and in a page. */
import { createCheck } from "../check.ts";
import type { Build, Matrix } from "../library.ts";
import type { Row } from "../measurement.ts";
import type { Untyped } from "../peers/npm.ts";
import { createProblem, type DType, isComplex, type Problem, randomStream } from "../problem.ts";
import { compare, median, type Racer, race } from "../race.ts";

export const SERIAL_SHARE = "serial share, %";

export interface Contenders {
  /** A copy of the library that has called `startThreads(2)`. */
  threaded: Build;
  /** A separate copy that has not, so its memory is unshared. */
  single: Build;
  jax?: Untyped;
}

function createEngine({ main }: Build, threads: number) {
  const backend = main.backends().find(({ name }) => name.startsWith("wasm"))?.name as string;
  return main.createEngine({ backend, threads });
}

function createProductRacer(build: Build, threads: number, problem: Problem): Racer {
  const { dtype, batch, m, n, k, a, b, c } = problem;
  const [engine, check] = [createEngine(build, threads), createCheck(problem)];
  const { view } = build.main;
  const x = view(a.data, [batch, m, k], { dtype });
  const y = view(b.data, [batch, k, n], { dtype });
  const z = view(c.data, [batch, m, n], { dtype });
  return {
    run: () => engine.gemm(x, y, z),
    async audit(firstCall) {
      c.data.fill(Number.NaN);
      await firstCall();
      check(`${threads} threads`, c.data);
    },
  };
}

/** Copies A and B into shared memory and C out of it, which is the work that a product cannot share. */
function createStagingRacer({ a, b, c }: Problem): Racer {
  const ArrayType = a.data instanceof Float32Array ? Float32Array : Float64Array;
  const [x, y, z] = [a, b, c].map(({ data }) => new ArrayType(new SharedArrayBuffer(data.byteLength) as never));
  const result = c.data.slice();
  return {
    run() {
      x.set(a.data);
      y.set(b.data);
      result.set(z);
    },
  };
}

/** jax-js keeps its operands in wasm memory, so its time includes no copies. */
function createJaxRacer({ numpy }: Untyped, problem: Problem): Racer {
  const { m, n, k, a, b } = problem;
  const [x, y] = [numpy.array(a.data, { shape: [m, k] }), numpy.array(b.data, { shape: [k, n] })];
  return {
    run: async () => (await numpy.matmul(x.ref, y.ref).blockUntilReady()).dispose(),
    async audit(firstCall) {
      await firstCall();
      createCheck(problem)("jax-js", await numpy.matmul(x.ref, y.ref).data());
    },
  };
}

function createProductRacers({ threaded, single, jax }: Contenders, dtype: DType, shape: string) {
  const problem = createProblem(dtype, shape);
  const isLargeSquare = Number(shape) >= 512;
  return {
    two: createProductRacer(threaded, 2, problem),
    one: createProductRacer(single, 1, problem),
    ...(isLargeSquare && { staging: createStagingRacer(problem) }),
    ...(isLargeSquare && jax && dtype === "float32" && { "jax-js": createJaxRacer(jax, problem) }),
  };
}

/** The linalg suite checks the factors on one thread. Here two threads must give the same bits. */
function createFactorisationRacers({ threaded, single }: Contenders, dtype: DType, routine: string, n: number) {
  const a = single.main.zeros([n, n], dtype);
  const [random, parts] = [randomStream(n), isComplex(dtype) ? 2 : 1];
  for (let index = 0; index < a.data.length; index++) a.data[index] = random();
  if (routine === "cholesky")
    for (let row = 0; row < n; row++) a.data.set([2 * n, 0].slice(0, parts), parts * row * (n + 1));
  const createCall = (build: Build, threads: number): (() => Matrix) => {
    const [engine, out] = [createEngine(build, threads), build.main.zeros([n, n], dtype)];
    if (routine === "cholesky") return () => build.linalg.cholesky(a, { engine, out, triangle: "lower" });
    if (routine === "luSolve") {
      const [factors, b] = [
        build.linalg.luFactor(a, { engine }),
        build.main.view(a.data.slice(0, parts * n), [n], { dtype }),
      ];
      return () => build.linalg.luSolve(factors, b, { engine });
    }
    return () => build.linalg.luFactor(a, { engine, out: { lu: out } }).lu;
  };
  const [two, one] = [createCall(threaded, 2), createCall(single, 1)];
  const [actual, expected] = [two().data, one().data];
  if (actual.some((value, index) => value !== expected[index]))
    throw new Error(`${routine} ${n}: the result on two threads differs from that on one`);
  return { two: { run: two }, one: { run: one } };
}

/** `label` is "gemm" and a shape, or "lu", "luSolve" or "cholesky" and an order. The values are in microseconds. */
export async function measureCase(contenders: Contenders, dtype: DType, label: string, rounds = 9): Promise<Row> {
  const [routine, size] = label.split(" ");
  const racers: Record<string, Racer> =
    routine === "gemm"
      ? createProductRacers(contenders, dtype, size)
      : createFactorisationRacers(contenders, dtype, routine, Number(size));
  const times = await race(Object.values(racers), { rounds, rest: 0.002, turn: 0.01 });
  const seconds = Object.fromEntries(Object.keys(racers).map((name, index) => [name, times[index]]));
  const values = Object.fromEntries(Object.entries(seconds).map(([name, each]) => [name, 1e6 * median(each)]));
  if (seconds.staging) values[SERIAL_SHARE] = (100 * values.staging) / values.one;
  const [ratios, noise]: Record<string, number>[] = [{}, {}];
  for (const rival of ["one", "jax-js"].filter((name) => seconds[name]))
    ({ ratio: ratios[`vs ${rival}`], noise: noise[`vs ${rival}`] } = compare(seconds.two, seconds[rival]));
  return { group: dtype, label, values, ratios, noise };
}
