/** Runs jobs through a set's own entry points, with no planner or addon between. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ts } from "ts-morph";
import { hostToolchain } from "../../kernels-native/src/compile.ts";
import { assemble } from "../../kernels-wasm/src/assemble.ts";
import { driverNames, JOB_LENGTH, operandNames, slots } from "../src/abi/job.ts";
import { printJobHeader } from "../src/emit/addon.ts";
import { type KernelSet, printSet } from "../src/index.ts";

type Fields = Record<string, number | number[]>;
export type JobInput = Record<string, number | string | Fields>;

/** Runs the first `count` descriptors of `buffer`, and overwrites each one's first field with what `run` gave. */
type Runner = (buffer: ArrayBuffer, count: number) => void;

function native(set: KernelSet, directory: string): Runner {
  const main = `
    #include <stdio.h>
    #include <stdlib.h>
    int main(int argc, char **argv) {
      size_t bytes = (size_t)atol(argv[1]), count = (size_t)atol(argv[2]);
      struct job *jobs = malloc(bytes);
      real *memory = (real *)jobs;
      if (argc != 3 || fread(jobs, bytes, 1, stdin) != 1) return 1;
      for (size_t i = 0; i < count; i++) jobs[i].set = (double)run(&jobs[i], memory, memory, memory, memory, memory);
      fwrite(jobs, bytes, 1, stdout);
    }`;
  writeFileSync(join(directory, "job.h"), printJobHeader());
  writeFileSync(join(directory, "main.c"), printSet(set) + main);
  const [cc, ...rest] = [...hostToolchain().cc, ...(set.isa.native?.flags ?? []), "-ffp-contract=off", "main.c"];
  execFileSync(cc, rest, { cwd: directory });
  return (buffer, count) => {
    const [input, args] = [new Uint8Array(buffer), [buffer.byteLength, count].map(String)];
    input.set(execFileSync(join(directory, "a.out"), args, { input, maxBuffer: 2 * input.length }));
  };
}

function eachJob(buffer: ArrayBuffer, count: number, run: (slot: number) => number): void {
  const fields = new Float64Array(buffer);
  for (let i = 0; i < count; i++) fields[i * JOB_LENGTH] = run(i * JOB_LENGTH);
}

function wasm(set: KernelSet): Runner {
  const module = new WebAssembly.Module(assemble(set.name, printSet(set)));
  return (buffer, count) => {
    const memory = new WebAssembly.Memory({ initial: Math.ceil(buffer.byteLength / 2 ** 16) });
    const inside = new Uint8Array(memory.buffer, 0, buffer.byteLength);
    inside.set(new Uint8Array(buffer));
    const { run } = new WebAssembly.Instance(module, { env: { memory } }).exports;
    eachJob(memory.buffer, count, (slot) => run(8 * slot, 0, 0, 0, 0, 0));
    new Uint8Array(buffer).set(inside);
  };
}

function js(set: KernelSet): Runner {
  const module = {};
  new Function("exports", ts.transpile(printSet(set), { module: ts.ModuleKind.CommonJS }))(module);
  const { attach, run } = module.instantiate();
  return (buffer, count) => {
    attach(buffer);
    eachJob(buffer, count, (slot) => run(slot, 0, 0, 0, 0, 0));
  };
}

export function build(set: KernelSet): { runner: Runner; dispose(): void } {
  const directory = mkdtempSync(join(tmpdir(), "gemmsmith-"));
  const runner = { c: native, wat: wasm, ts: js }[set.isa.language](set, directory);
  return { runner, dispose: () => rmSync(directory, { recursive: true }) };
}

/** Every field of a job, at the least that it may hold if the input leaves it out, and at 0 if it may be negative. */
export function completeJob(input: JobInput) {
  const job = Object.fromEntries(operandNames.map((name) => [name, {}]));
  const value = {
    alphaRe: 1,
    betaSummands: 1,
    rowTiles: 2,
    colTiles: 2,
    width: 3,
    ...input,
    driver: driverNames.indexOf(input.driver),
  };
  for (const { path, min = 0, length } of slots) {
    const [owner, name] = path.split(".");
    const fallback = length ? [name === "summandSigns" ? 1 : 0] : Math.max(0, min);
    if (name) job[owner][name] = value[owner]?.[name] ?? fallback;
    else job[owner] = value[owner] ?? fallback;
  }
  return job;
}

const MAX_JOBS = 512;
const WORKSPACE = 2 ** 15;
/** What memory holds until it is written. */
export const UNTOUCHED = -12345;

/** One memory, which holds descriptors, then workspace, then whatever `allocate` hands out. */
export class Session {
  readonly memory: Float32Array | Float64Array;
  private readonly jobs: object[] = [];
  private readonly workspace = 2 * MAX_JOBS * JOB_LENGTH;
  private next = this.workspace + WORKSPACE;

  constructor(set: KernelSet) {
    this.memory = new (set.precision === 4 ? Float32Array : Float64Array)(2 ** 20).fill(UNTOUCHED);
  }

  allocate(scalarCount: number): number {
    this.next += scalarCount;
    if (this.next > this.memory.length) throw new RangeError("the session's memory is full");
    return this.next - scalarCount;
  }

  add(input: JobInput): void {
    if (this.jobs.push(completeJob({ ...input, workspace: this.workspace })) > MAX_JOBS)
      throw new RangeError("too many jobs");
  }

  /** Runs the jobs in order, and names the driver that ran each. */
  run(runner: Runner): (string | undefined)[] {
    const fields = new Float64Array(this.memory.buffer).fill(0, 0, this.jobs.length * JOB_LENGTH);
    for (const [index, job] of this.jobs.entries()) {
      for (const { path, slot } of slots) {
        const value = path.split(".").reduce((inner, name) => inner[name], job);
        fields.set([value].flat(), index * JOB_LENGTH + slot);
      }
    }
    runner(this.memory.buffer, this.jobs.length);
    return this.jobs.map((_, index) => driverNames[Math.log2(fields[index * JOB_LENGTH])]);
  }
}
