/** Converts a problem and a method to passes. Nothing here depends on timing or thread count. */
import { storages } from "@gemmsmith/generator/generated/job";
import { KC, type KernelSet, type SumType } from "@gemmsmith/generator/generated/manifest";
import { elementTypes } from "../../matrix/arrays.ts";
import type { Method } from "../../matrix/types.ts";
import { ceilDiv, getEvenChunkSize } from "../arithmetic.ts";
import { createOperand, isMixed, isReal, roles, UNUSED_OPERAND } from "../pass.ts";
import { A, type Axis, B, BIAS, C, type Format, type Problem, SCALES, scalarKinds } from "../problem.ts";
import type { OperandLocation, Pass, PassOperand, PlannerOverrides, PlanOptions } from "../types.ts";
import { tryDotGemvPass } from "./dot-gemv.ts";
import { arrangePass, orientPass } from "./orient.ts";
import { createStrassenPasses } from "./strassen.ts";

/**
 * The minimum side for each level of Strassen's method. Summing blocks is memory-bound, so a level is faster only once
 * its blocks are about 1024 per side. "strassen" starts at the break-even size, and "fastest" where it is faster.
 */
const STRASSEN_MIN_SIDES: Partial<Record<Method, Record<"real" | "complex", number[]>>> = {
  strassen: { real: [1024, 4096], complex: [1024, 4096] },
  fastest: { real: [2048, 6144], complex: [2048, 4096] },
};
/**
 * 3M packs 50% more data and never reads in place, so it is faster only from this many rows and columns, and depth
 * steps.
 */
const THREE_M_MIN_SIZE = { side: 128, depth: 32 };

interface Algorithm {
  kernels: KernelSet["method"];
  levels: number;
}

function chooseAlgorithm({ set: { dtype }, m, n, k }: Pass, method: Method, overrides: PlannerOverrides): Algorithm {
  const complex = elementTypes[dtype].parts === 2;
  const side = Math.min(m, n, k);
  const bySize = STRASSEN_MIN_SIDES[method]?.[complex ? "complex" : "real"].filter((minSide) => side >= minSide).length;
  const levels =
    bySize === undefined || side === 0 ? 0 : Math.min(overrides.strassenLevels ?? bySize, Math.floor(Math.log2(side)));
  if (!complex || k === 0) return { kernels: "standard", levels };
  const isThreeMFaster = Math.min(m, n) >= THREE_M_MIN_SIZE.side && k >= THREE_M_MIN_SIZE.depth;
  if (method === "fastest") return { kernels: isThreeMFaster || levels > 0 ? "3m" : "standard", levels };
  return { kernels: method === "1m" || method === "3m" ? method : "standard", levels };
}

/** `pair` is the conjugation of the caller's A and B, for which a spec may have a dedicated row. */
function findSet(sets: KernelSet[], dtype: SumType, method: KernelSet["method"], pair?: string): KernelSet {
  const candidates = sets.filter((set) => set.dtype === dtype && set.method === method);
  return candidates.find(({ conj }) => conj === pair) ?? candidates.filter(({ conj }) => !conj)[0];
}

/** For a narrow `storage`, returns the set with the best instructions that this CPU has for it. */
export const findStandardSet = (sets: KernelSet[], dtype: SumType, storage = 0): KernelSet =>
  sets.filter((set) => set.dtype === dtype && set.storages.some((name) => name === storages[storage])).at(-1) ??
  findSet(sets, dtype, "standard");

/** Returns the type of a set's scalars. */
export const getRealType = ({ dtype, parts, precision }: KernelSet): SumType =>
  parts === 1 ? dtype : precision === 4 ? "float32" : "float64";

/** Returns the scalars per element in a buffer's first array. */
export const getElementStride = ({ dtype, planar }: Format): number => (planar ? 1 : elementTypes[dtype].parts);

/** Returns the location of the start of one of the caller's buffers. */
export function getBufferLocation(format: Format, buffer: number): OperandLocation {
  const complex = elementTypes[format.dtype].parts === 2;
  const [imagOffset, planar, conj] = [complex && !format.planar, format.planar, complex && format.conj].map(Number);
  const storage = Math.max(0, (storages as readonly string[]).indexOf(format.dtype));
  return { buffer, offset: 0, storage, imagOffset, planar, conj };
}

const UNIT_AXIS: Axis = { length: 1, strides: [0, 0, 0, 0, 0] };

/**
 * Converts a problem with at most one axis per dimension to the standard method's pass, in the caller's orientation.
 */
export function createPass(problem: Problem, sets: KernelSet[]): Pass {
  const {
    formats,
    batch: [batchAxis = UNIT_AXIS],
    rows: [rows = UNIT_AXIS],
    cols: [cols = UNIT_AXIS],
    depth: [depth = UNIT_AXIS],
  } = problem;
  const describeOperand = (buffer: number, rowAxis: Axis, columnAxis: Axis): PassOperand => {
    const format = formats[buffer];
    if (!format) return UNUSED_OPERAND;
    const [row, col, batchIndex] = [rowAxis, columnAxis, batchAxis].map(
      ({ strides }) => strides[buffer] * getElementStride(format),
    );
    return createOperand(getBufferLocation(format, buffer), row, col, batchIndex);
  };
  const set = findStandardSet(sets, elementTypes[(formats[C] as Format).dtype].accumulatorType);
  const k = depth.length;
  const [a, b] = [describeOperand(A, rows, depth), describeOperand(B, cols, depth)];
  // The numerical contract: the panels depend only on k and the type.
  const panel = getEvenChunkSize(k, KC[isReal(a) || isReal(b) ? getRealType(set) : set.dtype]);
  return {
    set,
    operandsSwapped: false,
    m: rows.length,
    n: cols.length,
    k,
    batchSize: batchAxis.length,
    kc: k === 0 ? 1 : panel,
    alpha: k === 0 ? scalarKinds[1] : scalarKinds[problem.alpha],
    beta: scalarKinds[problem.beta],
    hasOwnScalars: false,
    betaSummands: 1,
    hasBias: formats[BIAS] !== undefined,
    postOp: problem.postOp ?? 0,
    triangle: 0,
    diagonal: 0,
    a,
    b,
    c: describeOperand(C, rows, cols),
    bias: describeOperand(BIAS, rows, cols),
    scales: formats[SCALES] && describeOperand(SCALES, rows, cols),
  };
}

export interface MethodPasses {
  /** The method that will run, which is "standard" if the requested one does not apply. */
  method: Method;
  /** The oriented passes, in execution order. */
  passes: Pass[];
}

export function createMethodPasses(standard: Pass, { sets, method, prepacked, overrides }: PlanOptions): MethodPasses {
  if (isMixed(standard)) return { method: "standard", passes: [standard] };
  if (standard.set.dtype === "int32" || roles.some((role) => standard[role].storage !== 0)) {
    const pass = orientPass(standard, prepacked, overrides.swapped);
    const set = findStandardSet(sets, pass.set.dtype, pass.a.storage || pass.b.storage);
    const { group } = set.micropanels.a;
    return { method: "standard", passes: [{ ...pass, set, kc: ceilDiv(pass.kc, group) * group }] };
  }
  const { kernels: requested, levels } = chooseAlgorithm(standard, method, overrides);
  const kernels = sets.some((set) => set.method === requested) ? requested : "standard";
  const dotGemv = method === "fastest" && tryDotGemvPass(standard);
  if (dotGemv) return { method, passes: [dotGemv] };
  const pair = `${standard.a.conj ? "C" : "N"}${standard.b.conj ? "C" : "N"}`;
  const base = { ...standard, set: findSet(sets, standard.set.dtype, kernels, pair) };
  if (levels === 0) return { method: kernels, passes: [arrangePass(base, prepacked, overrides)] };

  const passes = createStrassenPasses(base, levels);
  if (base.hasBias || base.postOp !== 0) passes.push({ ...standard, k: 0, kc: 1, betaSummands: 0 });
  const swapped = overrides.swapped ?? orientPass(base, prepacked, undefined).operandsSwapped;
  return {
    method: kernels === "3m" ? "fastest" : "strassen",
    passes: passes.map((pass) => orientPass(pass, prepacked, swapped)),
  };
}
