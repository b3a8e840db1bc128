/** What the tests run in a page. Each check takes nothing, and gives JSON. */
import { digestAll } from "@gemmsmith/platforms/digest";

/** What the page's workers have done, and a change to make to the next job that one is sent. */
const workers = { busy: new Set(), spoil: undefined };
const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (message, transfer) {
  if (message.job) {
    workers.busy.add(this);
    workers.spoil?.(message);
    workers.spoil = undefined;
  }
  postMessage.call(this, message, transfer);
};

const same = (x, y) => x.data.every((value, index) => Object.is(value, y.data[index]));
const outcome = (promise) =>
  promise.then(
    () => "resolved",
    (error) => (typeof error.code === "string" ? error.code : error.name),
  );

export function checksOf(gemmsmith) {
  const { backends, createEngine, view } = gemmsmith;
  const square = (n, seed) =>
    view(
      Float64Array.from({ length: 2 * n * n }, (_, index) => Math.sin(seed + index)),
      [n, n],
      { dtype: "complex128" },
    );
  const [a, b] = [square(200, 1), square(200, 2)];

  return {
    isolated: () => crossOriginIsolated,
    backends: () => backends().map(({ name }) => name),
    digests: () => digestAll(gemmsmith),

    /** The methods whose asynchronous product differs, and how many workers took part. */
    async asynchronous() {
      const engine = createEngine({ threads: 2 });
      const different = [];
      for (const method of ["standard", "1m", "3m"]) {
        const options = { method, alpha: { re: 0.5, im: 2 }, beta: 3 };
        const later = await engine.gemmAsync(a, b, square(200, 3), options);
        if (!same(later, engine.gemm(a, b, square(200, 3), options))) different.push(method);
      }
      return { different, workers: workers.busy.size };
    },

    async mishaps() {
      const { gemm, gemmAsync } = gemmsmith;
      const [c, gone] = [square(200, 3), square(200, 3)];
      const endless = (...shape) => view(new Float64Array([1, 1]), shape, { dtype: "complex128", strides: [0, 0] });
      const signal = AbortSignal.timeout(100);
      const aborted = await outcome(gemmAsync(endless(200, 2 ** 30), endless(2 ** 30, 200), c, { signal }));

      const pending = outcome(gemmAsync(a, b, gone));
      structuredClone(gone.data.buffer, { transfer: [gone.data.buffer] });
      const transferred = await pending;

      workers.spoil = (message) => Object.assign(message, { bytes: -1 });
      const failed = await outcome(gemmAsync(a, b, c));
      const untouched = same(c, square(200, 3));
      const recovered = same(await gemmAsync(a, b, c), gemm(a, b, square(200, 3)));
      return { aborted, transferred, failed, untouched, recovered };
    },
  };
}
