/** The pool of workers that run wasm kernels. Each starts on first use, and keeps no state between jobs. */
import type { KernelSet } from "@gemmsmith/generator/generated/manifest";
import { gemm } from "@gemmsmith/kernels-wasm";
import { startWorker } from "#host";
import type { Thread } from "../host/thread.ts";
import { createError } from "../matrix/errors.ts";

export interface WorkerRequest {
  set: KernelSet;
  /** Without a job, the worker only confirms that it can load the kernel set. */
  job?: Float64Array;
  /**
   * Holds the temporary buffers in its first `bytes`. It is transferred, and returned with the range `results` updated.
   */
  image: ArrayBuffer;
  bytes: number;
  results?: [start: number, end: number];
  /** The byte offsets of the job's operands in `image`. */
  pointers?: number[];
}

/**
 * The worker's entire code: a function from a request to its response. As a string it needs no separate file, and no
 * bundler can add external references to it. The job is at address 0, and the image starts at `base`.
 */
const SOURCE = `((memory, sets) => ({ set, module, job, image, bytes, results, pointers }) => {
  memory ??= new WebAssembly.Memory({ initial: 1 });
  const kernels = (sets[set.name] ??= new WebAssembly.Instance(module, { env: { memory } }).exports);
  if (!job) return image;
  const base = 4096;
  new Float64Array(memory.buffer).set(job);
  const lacking = base + bytes + kernels.workspace(0, 0, 0, 0, 0, 0) * set.precision - memory.buffer.byteLength;
  if (lacking > 0) memory.grow(Math.ceil(lacking / 65536));
  new Uint8Array(memory.buffer, base).set(new Uint8Array(image, 0, bytes));
  kernels.run(0, ...pointers.map((pointer) => base + pointer), base + bytes);
  new Uint8Array(image).set(new Uint8Array(memory.buffer, base).subarray(...results), results[0]);
  return image;
})(null, {})`;

/** One slot of the pool. It handles one request at a time, and replaces a worker that has failed. */
export class PooledWorker {
  /** Reused between requests, because faulting in new pages costs more than copying into them. */
  image: ArrayBuffer = new ArrayBuffer(0);
  private thread: Thread | undefined;
  private pending: { resolve(image: ArrayBuffer): void; reject(cause: unknown): void } | undefined;

  private start(): Thread {
    const thread = startWorker(
      SOURCE,
      (image) => this.pending?.resolve(image),
      (cause) => {
        if (this.thread !== thread) return;
        this.thread = undefined;
        thread.terminate();
        this.pending?.reject(cause);
      },
    );
    return thread;
  }

  async send(request: Omit<WorkerRequest, "image">): Promise<void> {
    const { image } = this;
    this.image = new ArrayBuffer(0);
    try {
      this.image = await new Promise((resolve, reject) => {
        this.pending = { resolve, reject };
        this.thread ??= this.start();
        this.thread.setKeepAlive(true);
        this.thread.post({ ...request, image, module: gemm.wasm()(request.set.name) }, [image]);
      });
    } catch (cause) {
      throw createError("BACKEND", "a worker failed", { cause });
    } finally {
      this.thread?.setKeepAlive(false);
    }
  }
}

const pool: PooledWorker[] = [];
/** If no worker has ever started, workers are blocked by policy, and each retry would only report another violation. */
let [hasStarted, isBlocked] = [false, false];

/** Returns up to `count` workers that have just responded. */
export async function getReadyWorkers(count: number, set: KernelSet): Promise<PooledWorker[]> {
  if (isBlocked) return [];
  while (pool.length < count) pool.push(new PooledWorker());
  const responses = await Promise.allSettled(pool.slice(0, count).map((worker) => worker.send({ set, bytes: 0 })));
  const ready = pool.filter((_, index) => responses[index]?.status === "fulfilled");
  hasStarted ||= ready.length > 0;
  isBlocked = !hasStarted;
  return ready;
}
