/** What more threads gain, and what they cost. */
import { contest, THREADED } from "../contest.ts";
import type { Suite } from "../measurement.ts";
import { ours } from "../ours.ts";
import { BLAS, peers } from "../peers/blas.ts";
import { onUnevenCores } from "../probes/uneven-cores.ts";
import { DTYPES } from "../problem.ts";
import { words } from "../shapes.ts";
import { each } from "../targets.ts";

/** The milliseconds that all of this process's threads have used. */
function processorTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const threads = [
  contest({
    id: "two-threads",
    title: "Two threads, with the peers on two",
    dtypes: DTYPES,
    shapes: ["1024"],
    entrants: [ours({ name: "two", threads: 2 }), ours({ name: "one" }), peers("gemm", { threads: 2 })],
    ratios: { "vs one": ["two", "one"], "vs peers": ["two", "gemm"] },
    rules: THREADED,
    targets: [each("Two threads, vs one", "vs one", 1.85), each("Two threads, vs the peers on two", "vs peers", 1)],
  }),
  contest({
    id: "default-threads",
    title: "The default thread count, and one thread",
    chart: "ratios",
    dtypes: ["complex128", "float32"],
    shapes: words("4 32 48 64 96 128 192 256 512 1x1024x1024 1024x8x1024 512x512x4 16x16x8192 4:batch10000"),
    entrants: [ours({ name: "default", threads: "default" }), ours({ name: "one" })],
    ratios: { "vs one": ["default", "one"] },
    rules: { ...THREADED, budget: 0.3 },
    targets: [each("The default thread count, vs one", "vs one", 0.95)],
  }),
  contest({
    id: "processor-time",
    title: "Work done in a second of processor time, on 16 threads and on one",
    dtypes: ["complex128", "float32"],
    shapes: ["512", "1024"],
    entrants: [ours({ name: "sixteen", threads: 16 }), ours({ name: "one" })],
    ratios: { "vs one": ["sixteen", "one"] },
    rules: { ...THREADED, turn: 0.05, clock: processorTime },
    targets: [each("16 threads within 1.15x of one thread's processor time", "vs one", 0.87)],
  }),
  onUnevenCores(
    contest({
      id: "uneven",
      title: "Two threads and one, while another process takes half of one of two cores",
      dtypes: ["complex128", "float32"],
      shapes: ["1024"],
      entrants: [ours({ name: "two", threads: 2 }), ours({ name: "one" })],
      ratios: { "vs one": ["two", "one"] },
      // A turn spans many of the scheduler's time slices.
      rules: { ...THREADED, turn: 0.1, budget: 2 },
      targets: [each("Two threads on uneven cores, vs one", "vs one", 1.3)],
    }),
  ),
];

export const suite: Suite = { needs: BLAS, measurements: threads };
