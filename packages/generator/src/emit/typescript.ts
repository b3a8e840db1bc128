/** Prints the `js` backend's kernels. */
import { type IrFunction, narrowBytes, type Type } from "../ir/nodes.ts";
import { eliminateDeadCode } from "../ir/prune.ts";
import { propagateCopies } from "../ir/shrink.ts";
import type { Target, Unit } from "../specs/target.ts";
import { type CLikeDialect, indent, printBody } from "./c-like.ts";
import { renderTemplate } from "./templates.ts";

const getTypeName = (type: Type): string => (type === "bool" ? "boolean" : "number");

export function createTypeScriptDialect(target: Target): CLikeDialect {
  const roundToPrecision = (x: string): string => (target.precision === 4 ? `Math.fround(${x})` : x);
  return {
    declare: (_, name, value, reassigned) => `${reassigned ? "let" : "const"} ${name} = ${value}`,
    literal: (type, value) =>
      String(type === "bool" ? value !== 0 : type === "real" && target.precision === 4 ? Math.fround(value) : value),
    scalarIntrinsics: target.intrinsics,
    scope: "routines.",
    field({ type, slot }, job, index) {
      const value = `fields[${job} + ${slot}${index ? ` + ${index}` : ""}]`;
      return type === "int" ? `(${value} | 0)` : type === "real" ? roundToPrecision(value) : value;
    },
    // A narrow operand may start within a scalar of the kernel's precision.
    cast: (type, address) => `((${address}) * ${target.precision / narrowBytes[type]} | 0)`,
    calls: {
      min: (x, y) => `Math.min(${x}, ${y})`,
      max: (x, y) => `Math.max(${x}, ${y})`,
      divInt: (x, y) => `((${x}) / (${y}) | 0)`,
      readIndex: (from) => `indices[${from}]`,
      writeIndex: (to, x) => `indices[${to}] = ${x}`,
      toReal: (x) => roundToPrecision(`(${x})`),
      toInt: (x) => `((${x}) | 0)`,
    },
  };
}

/**
 * Prints a function that instantiates the kernels. A pointer is an index into `memory`; a narrow pointer into `shorts`,
 * `bytes` or `indices`; a job into `fields`. All are views of the most recently attached buffer. The kernels are
 * methods, and every unit declares every view, so a minifier sees the same outer names in each unit and gives similar
 * functions the same locals, which compresses better.
 */
export function printTypeScript(target: Unit, entries: IrFunction[]): string {
  const { memory = `Float${8 * target.precision}Array`, narrow } = target.intrinsics;
  const dialect = createTypeScriptDialect(target);
  const definitions = eliminateDeadCode(entries);
  const printMethod = (routine: IrFunction): string => {
    const parameters = Object.entries(routine.parameters).map(([name, type]) => `${name}: ${getTypeName(type)}`);
    const head = `${routine.name}(${parameters.join(", ")}): ${routine.result === "int" ? "number" : "void"} {`;
    const lines = [`/** ${routine.summary} */`, head, ...printBody(target, dialect, propagateCopies(routine)), "},"];
    return indent(indent(lines)).join("\n");
  };
  return renderTemplate("unit.ts", {
    provenance: target.provenance,
    narrow: narrow !== undefined,
    arrays: { memory, fields: "Float64Array", shorts: "Uint16Array", bytes: "Uint8Array", indices: "Int32Array" },
    methods: definitions.flatMap((definition) => ("entries" in definition ? [] : printMethod(definition))),
    tables: definitions.filter((definition) => "entries" in definition),
  });
}
