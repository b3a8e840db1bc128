/**
 * A problem on one backend. It selects a plan by where a call's arrays are stored, and builds each plan on first use.
 */

import { type EngineContext, getBinding, getThreadLimit, type ProductCall, type Program } from "../backends/backend.ts";
import { arenas } from "../backends/linear-memory/arenas.ts";
import { cloneMatrix } from "../matrix/copy.ts";
import { countElements } from "../matrix/layout.ts";
import type { Method } from "../matrix/types.ts";
import { hasBuffer } from "../plan/builder.ts";
import { roles } from "../plan/pass.ts";
import { A, B, C, callerBuffers, getBufferLayout, isEmpty, type Problem, withCompactBuffer } from "../plan/problem.ts";
import { createPlan, readsAllBeforeWriting } from "../plan/product/plan.ts";
import { defaultThresholds } from "../plan/thresholds.ts";
import type { Plan, PlanOptions } from "../plan/types.ts";
import { getBufferMatrix, OverlapTest } from "./overlap-test.ts";
import { getMicropanels, type PrepackedOperand } from "./prepacked.ts";

/** The settings of a product that are not part of its problem. */
export interface ProductOptions {
  method: Method;
  threads: number | undefined;
  /** A bit mask of buffers. */
  prepacked: number;
  /** A planner for a problem that `createPlan` does not support directly. */
  planner?: (problem: Problem, planOptions: PlanOptions) => Plan;
}

/** Indexed by buffer. */
export type PrepackedOperands = (PrepackedOperand | undefined)[];

interface Variant {
  options: PlanOptions;
  plan: Plan;
  program: Program;
  readsBeforeWriting: boolean;
}

const ALL_BUFFERS = 0b11111;
const NOT_IN_PLACE = -1;

export class Product {
  readonly problem: Problem;
  readonly context: EngineContext;
  private readonly options: ProductOptions;
  /** The mask of the buffers that kernels can access outside an arena. */
  private readonly accessible: number;
  /** The buffers in use, largest first. Empty if C is empty. */
  private readonly buffers: number[];
  /** Whether staging, which only the calling thread can do, would cancel the gain from threads. */
  private readonly isCopyBound: boolean = false;
  private cachedDefault: Variant | undefined;
  /** The backend's `maxThreads` when `cachedDefault` was planned. */
  private cachedMaxThreads = 0;
  private readonly variants = new Map<number, Variant>();
  private readonly overlapTests: OverlapTest[] = [];
  /** The same product on copies of some inputs, indexed by the mask of those inputs. */
  private readonly productsOnCopies: Product[] = [];

  /** `problem` must be simplified. */
  constructor(problem: Problem, context: EngineContext, options: ProductOptions) {
    this.problem = problem;
    this.context = context;
    this.options = options;
    this.accessible = context.backend.accessesCallerArrays ? ALL_BUFFERS : 0;
    this.buffers = isEmpty(problem) ? [] : callerBuffers.filter((buffer) => problem.formats[buffer]);
    if (!context.backend.findArena) return;
    const sizes = callerBuffers.map((buffer) => countElements(getBufferLayout(problem, buffer).shape));
    this.buffers.sort((x, y) => sizes[y] - sizes[x]);
    const { batch, rows, cols, depth } = problem;
    const multiplyAdds = countElements([...batch, ...rows, ...cols, ...depth].map(({ length }) => length));
    const stagedCount = this.buffers.reduce(
      (sum, buffer) => sum + (hasBuffer(options.prepacked, buffer) ? 0 : sizes[buffer]),
      0,
    );
    this.isCopyBound =
      !context.overrides.smallBlocks && multiplyAdds < defaultThresholds.minThreadedReuse * stagedCount;
  }

  /** The caller's thread limit. */
  get threads(): number {
    return Math.min(this.options.threads ?? this.context.threads, this.context.threads);
  }

  /** The variant for arrays that are disjoint and not in an arena. */
  get defaultVariant(): Variant {
    const { maxThreads } = this.context.backend;
    if (this.cachedMaxThreads !== maxThreads) {
      this.cachedDefault = this.getVariant(this.accessible, this.options.prepacked, NOT_IN_PLACE);
      this.cachedMaxThreads = maxThreads;
    }
    return this.cachedDefault as Variant;
  }

  private getVariant(accessible: number, inMicropanels: number, inPlace: number): Variant {
    // Other threads cannot access an arena.
    const threads = this.isCopyBound || accessible !== this.accessible ? 1 : getThreadLimit(this.context, this.threads);
    const key = accessible | (inMicropanels << 5) | ((inPlace + 1) << 8) | (threads << 12);
    const cached = this.variants.get(key);
    if (cached) return cached;
    const { backend, overrides } = this.context;
    const { method, prepacked } = this.options;
    const { sets, planner } = backend;
    const planOptions: PlanOptions = {
      sets,
      planner,
      method,
      threads,
      overrides,
      accessible,
      prepacked,
      inMicropanels,
    };
    if (inPlace !== NOT_IN_PLACE) planOptions.inPlace = inPlace;
    const plan = (this.options.planner ?? createPlan)(this.problem, planOptions);
    const variant = {
      options: planOptions,
      plan,
      program: backend.compile(plan),
      readsBeforeWriting: readsAllBeforeWriting(plan, planOptions),
    };
    this.variants.set(key, variant);
    return variant;
  }

  getOverlapTest(buffer: number): OverlapTest {
    this.overlapTests[buffer] ??= new OverlapTest(this.problem, buffer);
    return this.overlapTests[buffer];
  }

  /** No user code runs from this point on. */
  run(call: ProductCall, prepackedOperands?: PrepackedOperands): void {
    const { a, b, c } = call;
    if (this.buffers.length === 0) return;
    if (c.imag) this.getOverlapTest(C).checkPlanes(c);
    if (this.accessible === ALL_BUFFERS) {
      // The addon compares addresses faster than JavaScript can read them.
      if (!prepackedOperands && a.data !== c.data && b.data !== c.data && this.defaultVariant.program.run(call, false))
        return;
      this.runWithOverlapCheck(call, prepackedOperands, true);
      return;
    }
    try {
      if (!prepackedOperands && !arenas && this.defaultVariant.readsBeforeWriting)
        this.defaultVariant.program.run(call, true);
      else this.runWithOverlapCheck(call, prepackedOperands, true);
    } catch (error) {
      const isOutOfMemory = (error as { code?: string }).code === "ERR_GEMMSMITH_OUT_OF_MEMORY";
      if (!isOutOfMemory || !this.context.backend.releaseCaches?.()) throw error;
      this.runWithOverlapCheck(call, prepackedOperands, false);
    }
  }

  /** Copies any input that overlaps C, unless it is identical to C, then runs the product. */
  private runWithOverlapCheck(
    call: ProductCall,
    prepackedOperands: PrepackedOperands | undefined,
    useMicropanels: boolean,
  ): void {
    let inPlace = NOT_IN_PLACE;
    let overlapMask = 0;
    for (const buffer of this.buffers) {
      if (buffer === C || prepackedOperands?.[buffer]) continue;
      const relation = this.getOverlapTest(buffer).classify(getBinding(call, buffer), call.c);
      // A plan with several phases, such as Strassen's, reads what it has written.
      if (relation === "same" && inPlace === NOT_IN_PLACE && this.defaultVariant.plan.phases.length === 1)
        inPlace = buffer;
      else if (relation !== "disjoint") overlapMask |= 1 << buffer;
    }
    if (overlapMask === 0) {
      if (prepackedOperands && useMicropanels && this.tryRunOnMicropanels(call, prepackedOperands, inPlace)) return;
      const { backend } = this.context;
      const arena = backend.findArena?.(call, this.buffers);
      // Staging for several threads is faster than one thread in the arena.
      const usesArena = arena && (backend.maxThreads === 1 || this.defaultVariant.plan.threads === 1);
      if (usesArena && arena.tryRun(this.getVariant(arena.bufferMask, 0, inPlace).program, call)) return;
      this.getVariant(this.accessible, 0, inPlace).program.run(call, true);
      return;
    }
    const copied = callerBuffers.filter((buffer) => hasBuffer(overlapMask, buffer));
    const copies = copied.map((buffer) => [
      roles[buffer] ?? "scale",
      cloneMatrix(getBufferMatrix(this.problem, buffer, getBinding(call, buffer))),
    ]);
    this.productsOnCopies[overlapMask] ??= new Product(
      copied.reduce(withCompactBuffer, this.problem),
      this.context,
      this.options,
    );
    this.productsOnCopies[overlapMask].runWithOverlapCheck(
      { ...call, ...Object.fromEntries(copies) },
      prepackedOperands,
      useMicropanels,
    );
  }

  /** Returns false, without writing C, if the micropanels cannot all be cached at once. */
  private tryRunOnMicropanels(call: ProductCall, prepackedOperands: PrepackedOperands, inPlace: number): boolean {
    const { backend } = this.context;
    const { options, plan, program } = this.getVariant(this.accessible, this.options.prepacked, inPlace);
    const [aRequest, bRequest] = [plan.prepackings[A], plan.prepackings[B]];
    const first = aRequest && getMicropanels(prepackedOperands[A] as PrepackedOperand, aRequest, backend, options);
    const second = bRequest && getMicropanels(prepackedOperands[B] as PrepackedOperand, bRequest, backend, options);
    const [a, b] = [aRequest ? first?.getBinding() : call.a, bRequest ? second?.getBinding() : call.b];
    if (!a || !b) return false;
    const { c, bias, alpha, beta, postOp, scale } = call;
    return program.run({ a, b, c, bias, alpha, beta, postOp, scale }, true);
  }
}
