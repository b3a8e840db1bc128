/** A Cloudflare Worker. Each path runs one check, and answers with JSON. */
import { createEngine, matmul, matmulAsync, matrix, view } from "gemmsmith";

const ones = (...shape) => view(Float64Array.of(1), shape, { strides: [0, 0] });
const product = (k, options) => matmulAsync(ones(100, k), ones(k, 100), options);
/** A depth that takes hours. */
const ENDLESS = 2 ** 31 - 1;

const atStartUp = matmul(matrix([[3]]), matrix([[3]])).data[0];

const checks = {
  async compute() {
    const { solve } = await import("gemmsmith/linalg");
    // Another type, so that it needs kernels which start-up did not load.
    const x = matrix([[3]], { dtype: "complex64" });
    const solution = solve(matrix([[3]]), matrix([6])).data[0];
    return { backend: createEngine().backend, atStartUp, product: matmul(x, x).data[0], solution };
  },

  async decompose() {
    const { eigvals, qr, svdvals } = await import("gemmsmith/linalg");
    const a = matrix([
      [2, 0],
      [0, 3],
    ]);
    const [pivot] = qr(a, { pivot: true }).permutation;
    return { singularValue: svdvals(a).data[0], eigenvalue: Math.max(...eigvals(a).data), pivot };
  },

  async timeout() {
    let ticks = 0;
    const timer = setInterval(() => ticks++, 1);
    const outcome = await product(ENDLESS, { signal: AbortSignal.timeout(300) }).catch(({ name }) => name);
    clearInterval(timer);
    return { ticked: ticks > 0, outcome };
  },

  abandon() {
    product(ENDLESS);
    return "left";
  },

  async inOrder() {
    const finished = [];
    await Promise.all([3000, 1].map(async (k) => finished.push((await product(k)).data[0])));
    return finished;
  },
};

export default { fetch: async ({ url }) => Response.json(await checks[new URL(url).pathname.slice(1)]()) };
