/** A compiled function: its signatures, and the program of each. */
import {
  type Dispatcher,
  getDefaultDispatcher,
  runWithDefaultDispatcher,
} from "@gemmsmith/runtime/dispatch/dispatcher";
import { tracer } from "@gemmsmith/runtime/matrix/tracing";
import { isTraceError, traceFunction } from "../trace/function.ts";
import { hashValue, Signature } from "../trace/signature.ts";
import { Program } from "./program.ts";

const MAX_SIGNATURES = 64;

export type AnyFunction = (...args: unknown[]) => unknown;

export interface Specialization {
  signature: Signature;
  hash: number;
  /** Undefined if the function runs uncompiled, and `reason` then says why. */
  program: Program | undefined;
  reason: string | undefined;
}

export class CompiledFunction {
  readonly specializations: Specialization[] = [];
  private readonly fn: AnyFunction;
  /** Undefined for the engine of the top-level functions. */
  private readonly dispatcher: Dispatcher | undefined;
  private last: Specialization | undefined = undefined;
  private traceCount = 0;
  /** A program has one frame, so a reentrant call runs uncompiled. */
  private isRunning = false;

  constructor(fn: AnyFunction, dispatcher: Dispatcher | undefined) {
    this.fn = fn;
    this.dispatcher = dispatcher;
  }

  call(receiver: unknown, args: unknown[]): unknown {
    // Inside another trace, this inlines the function.
    if (tracer !== undefined || this.isRunning === true) return this.callUncompiled(receiver, args);
    const specialization = this.acquire(receiver, args);
    if (specialization === undefined) return this.callUncompiled(receiver, args);
    try {
      return (specialization.program as Program).run();
    } finally {
      this.release(specialization);
    }
  }

  callUncompiled(receiver: unknown, args: unknown[]): unknown {
    const { fn, dispatcher } = this;
    return dispatcher ? runWithDefaultDispatcher(dispatcher, () => fn.apply(receiver, args)) : fn.apply(receiver, args);
  }

  /**
   * Returns a specialization whose program is bound to `args`, which the caller must `release`. Returns undefined if
   * the call must run uncompiled.
   */
  acquire(receiver: unknown, args: unknown[]): Specialization | undefined {
    if (this.isRunning === true) return undefined;
    const { last } = this;
    const isLast = last?.signature.match(receiver, args) && last.program?.isCurrent() !== false;
    const specialization = isLast ? last : this.findSpecialization(receiver, args);
    if (specialization === undefined) return undefined;
    this.last = specialization;
    if (specialization.program === undefined) {
      this.release(specialization);
      return undefined;
    }
    this.isRunning = true;
    return specialization;
  }

  release({ signature, program }: Specialization): void {
    this.isRunning = false;
    signature.releaseValues();
    if (program !== undefined) program.releaseArrays();
    else signature.frame.arrays.length = 0;
  }

  private findSpecialization(receiver: unknown, args: unknown[]): Specialization | undefined {
    const { specializations } = this;
    if (this.last) this.release(this.last);
    const hash = hashValue(0, args);
    for (let index = 0; index < specializations.length; index++) {
      const candidate = specializations[index];
      if (candidate.hash !== hash) continue;
      const isMatch = candidate.signature.match(receiver, args);
      if (isMatch && candidate.program?.isCurrent() !== false) return candidate;
      this.release(candidate);
      if (!isMatch) continue;
      specializations.splice(index--, 1);
      this.last = undefined;
    }
    return this.traceCount < MAX_SIGNATURES ? this.specialize(receiver, args, hash) : undefined;
  }

  /** Returns undefined if an argument or a call is invalid. The uncompiled function then throws the error itself. */
  private specialize(receiver: unknown, args: unknown[], hash: number): Specialization | undefined {
    const dispatcher = this.dispatcher ?? getDefaultDispatcher();
    this.isRunning = true;
    try {
      const signature = new Signature(receiver, args);
      if (!signature.match(receiver, args)) return undefined;
      const traced = runWithDefaultDispatcher(dispatcher, () => traceFunction(this.fn, receiver, signature));
      const isTraced = typeof traced !== "string";
      const program = isTraced ? new Program(traced, signature.frame, dispatcher) : undefined;
      const specialization = { signature, hash, program, reason: isTraced ? undefined : traced };
      this.specializations.push(specialization);
      this.traceCount++;
      return signature.match(receiver, args) ? specialization : undefined;
    } catch (error) {
      if (isTraceError(error)) throw error;
      return undefined;
    } finally {
      this.isRunning = false;
    }
  }
}
