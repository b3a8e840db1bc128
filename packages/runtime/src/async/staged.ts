/**
 * Distributes the steps of a staged program: to workers if they are available, otherwise to time slices of this thread.
 */

import { backendTraits } from "@gemmsmith/generator/generated/manifest";
import { yieldToEventLoop } from "#host";
import type { Binding, ProductCall } from "../backends/backend.ts";
import type { LinearMemoryBackend } from "../backends/linear-memory/backend.ts";
import { LinearMemory } from "../backends/linear-memory/memory.ts";
import { type BufferOffsets, StagedProgram } from "../backends/linear-memory/program.ts";
import type { Product } from "../execute/product.ts";
import { type ArrayKind, allocateArray, getArrayKind, getArrayLength, type ScalarArray } from "../matrix/arrays.ts";
import { C } from "../plan/problem.ts";
import { estimateStepCycles, type JobStep, listJobs, STAGED, type Step, type Transfer } from "../plan/steps.ts";
import { splitSteps } from "./chunks.ts";
import type { BufferBindings, Computation, Snapshot } from "./snapshot.ts";
import { getReadyWorkers, type PooledWorker } from "./workers.ts";

/** The maximum cycles per message (under 0.1 s), and the minimum that justifies an additional message. */
const [MAX_MESSAGE_CYCLES, MIN_MESSAGE_CYCLES] = [2 ** 27 + 2 ** 24, 2 ** 20];
/** Several partitions per worker balance the load if a worker starts late. */
const PARTITIONS_PER_WORKER = 4;
/** The maximum cycles per job on this thread: a few milliseconds on the js backend. */
const MAX_LOCAL_JOB_CYCLES = 2 ** 20;
/**
 * The thread yields after this many cycles or this much time. Neither suffices alone: a deployed Cloudflare Worker's
 * clock does not advance during computation, and an interpreter is many times slower per cycle.
 */
const TIME_SLICE = { cycles: 2 ** 23, ms: 8 };

/** Weak references to the previous product's copies. Filling fresh pages blocks the caller several times longer. */
let retainedArrays: (WeakRef<ScalarArray> | undefined)[] = [];

function allocateLike(array: ScalarArray, index: number): ScalarArray {
  const [kind, length, retained] = [
    getArrayKind(array) as ArrayKind,
    getArrayLength(array),
    retainedArrays[index]?.deref(),
  ];
  retainedArrays[index] = undefined;
  return getArrayKind(retained) === kind && retained?.length === length ? retained : allocateArray(kind, length);
}

/** Runs partitions sequentially. Its temporary buffers persist between steps. */
interface Executor {
  transfer(step: Transfer, offsets: BufferOffsets): void;
  launch(step: JobStep, offsets: BufferOffsets): Promise<void>;
}

function createWorkerExecutor(worker: PooledWorker, program: StagedProgram, call: ProductCall): Executor {
  const { precision, temporaries, schedule } = program;
  const [View, bytes] = [precision === 4 ? Float32Array : Float64Array, temporaries * precision];
  const starts = program.getStartOffsets(call);
  if (worker.image.byteLength < bytes)
    worker.image = allocateArray(View.name as ArrayKind, temporaries).buffer as ArrayBuffer;
  return {
    transfer: (step, offsets) => program.transfer(step, call, offsets, new View(worker.image, 0, temporaries), 0),
    launch(step, offsets) {
      const job = (step.descriptor as Float64Array).slice();
      program.bindScalars(step, call, job);
      const pointers = step.buffers.map((buffer) =>
        buffer < STAGED ? 0 : program.getScalarOffset(buffer, offsets) * precision,
      );
      const start = program.getScalarOffset(step.buffers[C], starts) * precision;
      const end = start + schedule.temporaries[step.buffers[C] - STAGED] * precision;
      return worker.send({ set: step.set, job, bytes, pointers, results: [start, end] });
    },
  };
}

/** Uses a private linear memory, because other products may use the backend's between its steps. */
function createLocalExecutor({ runtime }: LinearMemory, program: StagedProgram, call: ProductCall): Executor {
  const linearMemory = new LinearMemory(runtime);
  const base = program.reserveScratch(linearMemory);
  let [cyclesLeft, deadline] = [0, 0];
  return {
    transfer: (step, offsets) =>
      program.transfer(step, call, offsets, program.precision === 4 ? linearMemory.f32 : linearMemory.f64, base),
    async launch(step, offsets) {
      if (cyclesLeft <= 0 || performance.now() > deadline) {
        await yieldToEventLoop();
        [cyclesLeft, deadline] = [TIME_SLICE.cycles, performance.now() + TIME_SLICE.ms];
      }
      cyclesLeft -= step.cycles;
      program.launch(step, call, offsets, linearMemory, base);
    },
  };
}

/** Runs one phase. Each executor takes the next partition when it is idle. */
async function runPhase(
  phase: Step[],
  start: BufferOffsets,
  executors: Executor[],
  isAborted: () => boolean,
): Promise<void> {
  const partitions = splitSteps(phase, start, (step) => Number(step.kind === "partition"));
  let failed = false;
  const workLoops = executors.map(async (executor): Promise<void> => {
    await yieldToEventLoop();
    for (const [partition, from] of partitions) {
      for (const [step, offsets] of splitSteps([partition], from, () => 0)) {
        if (failed || isAborted()) return;
        if (step.kind === "transfer") executor.transfer(step, offsets);
        else await executor.launch(step as JobStep, offsets);
      }
    }
  });
  await Promise.all(workLoops).catch(async (error) => {
    failed = true;
    // Every worker must be idle before the next product starts.
    await Promise.allSettled(workLoops);
    throw error;
  });
}

export function createStagedComputation(product: Product, snapshot: Snapshot, inputs: BufferBindings): Computation {
  const { backend, overrides } = product.context;
  const { linearMemory } = backend as LinearMemoryBackend;
  let operands = inputs.map((binding, buffer): Binding | undefined => {
    const [data, imag] = [binding?.data, binding?.imag].map((array, plane) => {
      const copy = array && allocateLike(array, 2 * buffer + plane);
      if (snapshot.readsC || buffer !== C) copy?.set(array as ScalarArray);
      return copy;
    });
    return binding && { data: data as ScalarArray, imag, offset: binding.offset };
  });
  const [maxCycles, minCycles] = overrides.smallBlocks ? [2 ** 13, 1] : [MAX_MESSAGE_CYCLES, MIN_MESSAGE_CYCLES];

  return {
    async run(isAborted) {
      const [first] = product.defaultVariant.plan.phases;
      const [work, wasm] = [estimateStepCycles(first), backendTraits[backend.name].language === "wat"];
      const pool = wasm
        ? await getReadyWorkers(Math.min(product.threads, Math.ceil(work / minCycles)), listJobs(first)[0].set)
        : [];
      const limits = {
        partition:
          pool.length > 1 ? Math.max(minCycles, (1.1 * work) / (PARTITIONS_PER_WORKER * pool.length)) : Infinity,
        job: pool.length > 0 ? maxCycles : Math.min(maxCycles, MAX_LOCAL_JOB_CYCLES),
      };
      const plan = snapshot.createPlan({ threads: 1, limits });
      const [program, call] = [new StagedProgram(plan, linearMemory), snapshot.createCall(operands)];
      const executors =
        pool.length > 0
          ? pool.map((worker) => createWorkerExecutor(worker, program, call))
          : [createLocalExecutor(linearMemory, program, call)];
      for (const phase of plan.phases) await runPhase(phase, program.getStartOffsets(call), executors, isAborted);
    },
    read({ data, imag }) {
      const c = operands[C] as Binding;
      data.set(c.data);
      imag?.set(c.imag as ScalarArray);
    },
    release() {
      retainedArrays = operands
        .flatMap((binding) => [binding?.data, binding?.imag])
        .map((array) => array && globalThis.WeakRef && new WeakRef(array));
      operands = [];
    },
  };
}
