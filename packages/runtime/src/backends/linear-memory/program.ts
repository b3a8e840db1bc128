/** Runs schedules on kernels that can access only their own linear memory. */
import { FIELDS, JOB_LENGTH, writeJob } from "@gemmsmith/generator/generated/job";
import {
  type ArrayKind,
  createArrayView,
  getArrayBuffer,
  getArrayByteOffset,
  getArrayKind,
  type ScalarArray,
} from "../../matrix/arrays.ts";
import { copyStrided } from "../../matrix/copy.ts";
import { getScalarBytes, roles } from "../../plan/pass.ts";
import { BUFFERS, type JobStep, listJobs, STAGED, type Step, type Transfer } from "../../plan/steps.ts";
import type { Schedule } from "../../plan/types.ts";
import { getBinding, type ProductCall, type Program } from "../backend.ts";
import { roundUpToCacheLine } from "../workspace.ts";
import type { LinearMemory } from "./memory.ts";

/**
 * The offset of each buffer, in its own scalars: within the caller's array, or from the start of scratch space for a
 * temporary buffer.
 */
export type BufferOffsets = number[];

const IMAG_FIELDS = roles.map((role) => FIELDS[`${role}.imagOffset` as const]);

export class StagedProgram implements Program {
  readonly schedule: Schedule;
  readonly precision: number;
  /** The scalars of scratch space that precede the kernels' workspace, and the total including it. */
  readonly temporaries: number = 0;
  readonly scratch: number = 0;
  private readonly linearMemory: LinearMemory;
  private readonly steps: Step[];
  private readonly starts: BufferOffsets = new Array(BUFFERS).fill(0);
  /** By buffer: the size of its scalars relative to the kernels' scalars. */
  private readonly scalarRatios: number[] = new Array(BUFFERS).fill(1);
  /** Whether any buffer's type differs from the kernels' float type. */
  private readonly narrow: boolean = false;
  /** Whether any job is threaded, or has an operand that is already in the linear memory. */
  private readonly needsBackendMemory: boolean = false;

  constructor(schedule: Schedule, linearMemory: LinearMemory) {
    this.schedule = schedule;
    this.linearMemory = linearMemory;
    this.steps = schedule.phases.flat();
    const jobs = listJobs(this.steps);
    this.precision = jobs[0]?.set.precision ?? 8;
    for (const { set, job, buffers } of jobs) {
      for (const [role, buffer] of buffers.entries()) {
        this.needsBackendMemory ||= job.threads > 1 || (buffer >= 0 && buffer < STAGED);
        const { storage } = job[roles[role]];
        if (buffer >= 0 && storage !== 0)
          this.scalarRatios[buffer] = getScalarBytes(set, job[roles[role]]) / this.precision;
        this.narrow ||= storage !== 0 || set.dtype === "int32";
      }
    }
    for (const [index, scalarCount] of schedule.temporaries.entries()) {
      this.starts[STAGED + index] = this.temporaries / this.scalarRatios[STAGED + index];
      this.temporaries += roundUpToCacheLine(scalarCount * this.precision) / this.precision;
    }
    for (const step of jobs) {
      step.descriptor = new Float64Array(JOB_LENGTH);
      writeJob(step.job, step.descriptor, 0);
      linearMemory.loadDescriptor(step.descriptor);
      this.scratch = Math.max(
        this.scratch,
        this.temporaries + linearMemory.getKernels(step.set).workspace(0, 0, 0, 0, 0, 0),
      );
    }
  }

  /** Returns the buffer offsets at the start of a call. */
  getStartOffsets({ a, b, c, bias, scale }: ProductCall, offsets: BufferOffsets = this.starts.slice()): BufferOffsets {
    const { units } = this.schedule;
    offsets[0] = a.offset * units[0];
    offsets[1] = b.offset * units[1];
    offsets[2] = c.offset * units[2];
    offsets[3] = bias ? bias.offset * units[3] : 0;
    offsets[4] = scale ? scale.offset : 0;
    return offsets;
  }

  /** `memory` holds the scratch space, starting at `base`. */
  transfer(step: Transfer, call: ProductCall, offsets: BufferOffsets, memory: ScalarArray, base: number): void {
    const binding = getBinding(call, step.callerBuffer);
    const array = step.isImagPlane ? (binding.imag as ScalarArray) : binding.data;
    const arrayOffset = offsets[step.callerBuffer] + step.callerOffset;
    const target = this.narrow ? createArrayView(getArrayKind(array) as ArrayKind, getArrayBuffer(memory), 0) : memory;
    const temporaryOffset =
      (this.narrow ? base / this.scalarRatios[step.temporary] : base) + offsets[step.temporary] + step.temporaryOffset;
    if (step.isCopyIn) copyStrided(array, arrayOffset, target, temporaryOffset, step.axes);
    else copyStrided(target, temporaryOffset, array, arrayOffset, step.axes);
  }

  /** Returns a buffer's offset in the kernels' scalars, which may be fractional for a narrow type. */
  getScalarOffset(buffer: number, offsets: BufferOffsets): number {
    return this.narrow ? offsets[buffer] * this.scalarRatios[buffer] : offsets[buffer];
  }

  /** Writes the call's scalars into `fields`, a copy of the step's descriptor. */
  bindScalars({ alphaFactor, bindsBeta }: JobStep, { alpha, beta, postOp }: ProductCall, fields: Float64Array): void {
    if (alphaFactor !== 0) {
      fields[FIELDS.alphaRe] = alphaFactor * alpha.re;
      fields[FIELDS.alphaIm] = alphaFactor * alpha.im;
    }
    if (bindsBeta) {
      fields[FIELDS.betaRe] = beta.re;
      fields[FIELDS.betaIm] = beta.im;
    }
    if (postOp) {
      fields[FIELDS.slope] = fields[FIELDS.factor] = postOp.factor;
      fields[FIELDS.zeroPoint] = postOp.zeroPoint;
    }
  }

  /**
   * Returns the address of a job's operand, in scalars. A caller's array that a job refers to is always in the linear
   * memory.
   */
  private getAddress(
    step: JobStep,
    role: number,
    call: ProductCall,
    offsets: BufferOffsets,
    linearMemory: LinearMemory,
    base: number,
  ): number {
    const buffer = step.buffers[role];
    if (buffer >= STAGED) return base + this.getScalarOffset(buffer, offsets);
    if (buffer < 0) return 0;
    const { data, imag } = getBinding(call, buffer);
    const start = getArrayByteOffset(data);
    if (imag) linearMemory.f64[IMAG_FIELDS[role]] = (getArrayByteOffset(imag) - start) / this.precision;
    return start / this.precision + this.getScalarOffset(buffer, offsets);
  }

  launch(step: JobStep, call: ProductCall, offsets: BufferOffsets, linearMemory: LinearMemory, base: number): void {
    const unit = linearMemory.runtime.hasBytePointers ? this.precision : 1;
    linearMemory.loadDescriptor(step.descriptor as Float64Array);
    this.bindScalars(step, call, linearMemory.f64);
    const a = this.getAddress(step, 0, call, offsets, linearMemory, base);
    const b = this.getAddress(step, 1, call, offsets, linearMemory, base);
    const c = this.getAddress(step, 2, call, offsets, linearMemory, base);
    const bias = this.getAddress(step, 3, call, offsets, linearMemory, base);
    const kernels = linearMemory.getKernels(step.set);
    const work = (base + this.temporaries) * unit;
    if (linearMemory.scheduler)
      linearMemory.scheduler.runJob(step, kernels, [a * unit, b * unit, c * unit, bias * unit], base * unit, work);
    else kernels.run(0, a * unit, b * unit, c * unit, bias * unit, work);
  }

  /** Reserves the scratch space in `linearMemory`, and returns its start in scalars. */
  reserveScratch(linearMemory: LinearMemory): number {
    linearMemory.ensureCapacity(linearMemory.top + this.scratch * this.precision);
    return linearMemory.top / this.precision;
  }

  run(call: ProductCall): boolean {
    const { linearMemory } = this;
    const { scheduler } = linearMemory;
    this.runIn(scheduler && !this.needsBackendMemory ? scheduler.privateMemory : linearMemory, call);
    return true;
  }

  /** Runs in the backend's own memory or in an arena. */
  runIn(linearMemory: LinearMemory, call: ProductCall): void {
    const base = this.reserveScratch(linearMemory);
    this.runSteps(this.steps, call, this.getStartOffsets(call, this.starts), linearMemory, base);
  }

  private runSteps(
    steps: Step[],
    call: ProductCall,
    offsets: BufferOffsets,
    linearMemory: LinearMemory,
    base: number,
  ): void {
    const memory = this.precision === 4 ? linearMemory.f32 : linearMemory.f64;
    for (let index = 0; index < steps.length; index++) {
      const step = steps[index];
      if (step.kind === "transfer") this.transfer(step, call, offsets, memory, base);
      else if (step.kind === "job") this.launch(step, call, offsets, linearMemory, base);
      else if (step.kind === "partition") this.runSteps(step.body, call, offsets, linearMemory, base);
      else {
        const current = offsets.slice();
        for (let iteration = 0; iteration < step.iterationCount; iteration++) {
          this.runSteps(step.body, call, current, linearMemory, base);
          for (let buffer = 0; buffer < BUFFERS; buffer++) current[buffer] += step.advance[buffer];
        }
      }
    }
  }
}
