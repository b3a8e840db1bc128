/**
 * Declares a kernel by its signature, from which its entry points, the addon's bounds check and its TypeScript binding
 * are generated. An extent is a C expression over the kernel's integer parameters and `parts`, and may call `MIN` and
 * `MAX`. A kernel may also access the 64 bytes that follow a workspace operand.
 */

import { type Arguments, declareConst, defineFunction } from "../ir/builder.ts";
import type { IrFunction } from "../ir/nodes.ts";
import { castPointer, type Int, type IntLike, int, type Ptr, Value } from "../ir/values.ts";
import { BlockView } from "../kernels/common/matrix-view.ts";
import type { LinalgTarget } from "../specs/linalg-target.ts";
import { jobParameters } from "./job.ts";
import { CHUNKS_PER_THREAD, RECORD } from "./record.ts";

export { BlockView, type LinalgTarget };

/** The number of record slots that each kind of parameter occupies. */
export const recordLengths = {
  int: 1,
  signed: 1,
  real: 1,
  scalars: 1,
  indices: 1,
  block: 2,
  realBlock: 2,
  strided: 6,
  chunk: 0,
  scratch: 0,
};
export type ParameterKind = keyof typeof recordLengths;

/** The values from which a kernel parameter is read. */
interface ParameterSource {
  /** Returns slot `index` of this parameter in the record. */
  number(index: number): Int;
  header(slot: number): Int;
  workspace: Ptr;
  /** Returns the next of the caller's arrays. */
  array(): Ptr;
  scratch(scalarArray: Int): Ptr;
  /** The parameters that precede this one. */
  previous: Record<string, Int>;
}

export interface ParameterSpec<V> {
  kind: ParameterKind;
  extents: string[];
  read(from: ParameterSource): V;
}

/** Maps parameter names to their kinds. An "int" is in the range [0, 2^31 - 1]. */
export type KernelSignature = Record<string, "int" | "real" | ParameterSpec<unknown>>;
export type KernelArguments<S extends KernelSignature> = {
  [Name in keyof S]: S[Name] extends ParameterSpec<infer V> ? V : Value<S[Name] & ("int" | "real")>;
};

export const signedInt: ParameterSpec<Int> = { kind: "signed", extents: [], read: ({ number }) => number(0) };

/** A parameter for `count` contiguous scalars in the workspace. */
export const scalarArray = (count: string): ParameterSpec<Ptr> => ({
  kind: "scalars",
  extents: [count],
  read: ({ workspace, number }) => declareConst("start", workspace.offset(number(0))),
});

/** A parameter for `count` contiguous 32-bit integers in the workspace. */
export const indexArray = (count: string): ParameterSpec<Ptr> => ({
  kind: "indices",
  extents: [count],
  read: ({ workspace, number }) => declareConst("start", castPointer(workspace, "index").offset(number(0))),
});

/** Returns this call's range within `total` items. The boundaries are multiples of `unit`. */
export type GetChunkRange = (total: Int, unit: number) => [from: Int, to: Int];

/**
 * A parameter through which the caller passes a thread count. The kernel then runs once per chunk of the work, and the
 * returned flags are ORed.
 */
export const threadChunk: ParameterSpec<GetChunkRange> = {
  kind: "chunk",
  extents: [],
  read:
    ({ header }) =>
    (total, unit) => {
      const count = declareConst("chunks", header(RECORD.threads).times(CHUNKS_PER_THREAD));
      const size = declareConst("size", total.divCeil(unit).plus(count).minus(1).divFloor(count).times(unit));
      const getBoundary = (slot: number): Int => declareConst("edge", size.times(header(slot)).min(total));
      return [getBoundary(RECORD.firstChunk), getBoundary(RECORD.endChunk)];
    },
};

/** A parameter for uninitialised, thread-local scalars. The caller passes no value for it. */
export const scratchArray = (count: (previous: Record<string, Int>) => IntLike): ParameterSpec<Ptr> => ({
  kind: "scratch",
  extents: [],
  read: (from) => from.scratch(int(count(from.previous))),
});

export interface Kernel {
  name: string;
  summary: string;
  signature: KernelSignature;
  /**
   * The kernel function, which returns flags, followed by the function that returns its scratch size if it has scratch
   * parameters.
   */
  entries: IrFunction[];
}

/** Returns each parameter with its first slot in the record. Throws if they exceed the record's length. */
export function listParameters(
  signature: KernelSignature,
): { name: string; kind: ParameterKind; extents: string[]; slot: number }[] {
  let next = RECORD.parameters;
  const parameters = Object.entries(signature).map(([name, spec]) => {
    const { kind, extents } = typeof spec === "string" ? { kind: spec, extents: [] } : spec;
    next += recordLengths[kind];
    return { name, kind, extents, slot: next - recordLengths[kind] };
  });
  if (next > RECORD.length)
    throw new Error(
      `signature: parameters ${Object.keys(signature)} need ${next} record slots, expected at most ${RECORD.length}`,
    );
  return parameters;
}

/**
 * The largest cache line, in scalars. Each scratch allocation is aligned to one, and one more line follows the last
 * allocation.
 */
const CACHE_LINE_SCALARS = 16;

function readArguments<S extends KernelSignature>(
  signature: S,
  { job, a, b, c, bias, workspacePointer }: Arguments<typeof jobParameters>,
) {
  const readField = <T extends "int" | "real">(type: T, name: string, slot: number): Value<T> =>
    declareConst(name, new Value(type, { kind: "field", type, slot, args: [job.node] }));
  const [args, arrays] = [{} as Record<string, unknown>, [b, c, bias]];
  let used = int(0);
  for (const { name, slot } of listParameters(signature)) {
    const operand = signature[name];
    args[name] =
      typeof operand === "string"
        ? readField(operand, name, slot)
        : operand.read({
            number: (index) => readField("int", name, slot + index),
            header: (headerSlot) => readField("int", "header", headerSlot),
            workspace: a,
            array: () => arrays.shift() as Ptr,
            scratch(count) {
              const start = declareConst(name, workspacePointer.offset(used));
              used = declareConst("used", used.plus(count.roundUp(CACHE_LINE_SCALARS)));
              return start;
            },
            previous: args as Record<string, Int>,
          });
  }
  return { args: args as KernelArguments<S>, scratch: used.plus(CACHE_LINE_SCALARS) };
}

export function defineKernel<const S extends KernelSignature>(
  name: string,
  summary: string,
  signature: S,
  // biome-ignore lint/suspicious/noConfusingVoidType: most bodies return no flags
  body: (args: KernelArguments<S>) => Int | void,
): Kernel {
  const entries: IrFunction[] = [
    defineFunction(
      name,
      summary,
      jobParameters,
      (entryArguments) => body(readArguments(signature, entryArguments).args) ?? int(0),
    ),
  ];
  if (listParameters(signature).some(({ kind }) => kind === "scratch")) {
    entries.push(
      defineFunction(
        `${name}Scratch`,
        "Returns the scratch size in scalars.",
        jobParameters,
        (entryArguments) => readArguments(signature, entryArguments).scratch,
      ),
    );
  }
  return { name, summary, signature, entries };
}

/** A group of kernels that is compiled, loaded and bundled together. The group may differ by element type. */
export interface KernelLibrarySpec {
  name: string;
  kernels(target: LinalgTarget): Kernel[];
}
