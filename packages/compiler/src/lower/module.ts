/** Prints the WebAssembly module of a lowered program. */
import { createWatPrinter } from "@gemmsmith/generator/emit/wat-functions";
import type { IrFunction } from "@gemmsmith/generator/ir/nodes";
import { eliminateDeadCode } from "@gemmsmith/generator/ir/prune";
import { findReachable } from "@gemmsmith/generator/ir/walk";
import type { LoweredNode } from "./context.ts";

/** Prints the functions of `nodes`, which have one precision, and their callees. Records the identifiers in `names`. */
function printFunctions(nodes: LoweredNode[], names: Map<IrFunction, string>): string[] {
  if (nodes.length === 0) return [];
  const [{ target }] = nodes;
  const entries = nodes.map(({ routine }) => routine);
  const [originals, pruned] = [findReachable(entries), eliminateDeadCode(entries)] as IrFunction[][];
  for (const [index, routine] of pruned.entries()) {
    const name = `${routine.name}.${target.precision}.${index}`;
    names.set(routine, name).set(originals[index], name);
  }
  const printFunction = createWatPrinter(target, { getName: (routine) => names.get(routine) as string });
  return pruned.map((routine) => printFunction(routine));
}

/** Prints a `SegmentRunner`, which is exported under its `index`. */
function printRunner(nodes: LoweredNode[], index: number, names: Map<IrFunction, string>): string {
  const calls = nodes.map(({ routine, addresses = [] }) => {
    const args =
      "iteration" in routine.parameters ? ["(local.get $iteration)"] : addresses.map((x) => `(i32.const ${x})`);
    const call = `(call $${names.get(routine)} ${args.join(" ")})`;
    return routine.result === "int" ? `(br_if $stop ${call})` : call;
  });
  return `(func (export "${index}") (param $iteration i32) (param $end i32) (result i32)
    (block $stop (loop $next
      (br_if $stop (i32.ge_s (local.get $iteration) (local.get $end)))
      ${calls.join("\n")}
      (local.set $iteration (i32.add (local.get $iteration) (i32.const 1)))
      (br $next)))
    (local.get $iteration))`;
}

export function printModule(segments: LoweredNode[][]): string {
  const names = new Map<IrFunction, string>();
  const functions = [4, 8].flatMap((precision) =>
    printFunctions(
      segments.flat().filter(({ target }) => target.precision === precision),
      names,
    ),
  );
  const runners = segments.map((nodes, index) => printRunner(nodes, index, names));
  return `(module (import "env" "memory" (memory 0))\n${[...functions, ...runners].join("\n")})`;
}
