/** Prints IR functions as WAT. `gemmsmith/compile` runs this in browsers, so it uses no templates. */
import {
  type Expression,
  type FunctionTable,
  type IrFunction,
  isNarrow,
  narrowBytes,
  type ScalarOp,
  type Statement,
  type Type,
} from "../ir/nodes.ts";
import { coalesceLocals, propagateCopies } from "../ir/shrink.ts";
import { splitAddress } from "../ir/values.ts";
import { flattenStatements } from "../ir/walk.ts";
import type { Target } from "../specs/target.ts";
import { emitVectorOp, indent } from "./c-like.ts";

const opcodes: Partial<Record<ScalarOp, string>> = {
  addInt: "i32.add",
  subInt: "i32.sub",
  mulInt: "i32.mul",
  divInt: "i32.div_u",
  lessThan: "i32.lt_s",
  lessOrEqual: "i32.le_s",
  equals: "i32.eq",
  notEquals: "i32.ne",
  and: "i32.and",
  or: "i32.or",
  not: "i32.eqz",
  readIndex: "i32.load",
  writeIndex: "i32.store",
};

/** These opcodes take the prefix `f32.` or `f64.`. */
const realOpcodes: Partial<Record<ScalarOp, string>> = {
  read: "load",
  write: "store",
  addScalar: "add",
  subScalar: "sub",
  mulScalar: "mul",
  divScalar: "div",
  sqrtScalar: "sqrt",
  absScalar: "abs",
  lessThanScalar: "lt",
  equalsScalar: "eq",
};

/** Coalesced locals are grouped by type. Vectors come first, so that their indices vary least between functions. */
const RANKS = ["v128", "i32", "f32", "f64"];
const getTypeRank = (declaration: string): number => RANKS.findIndex((type) => declaration.endsWith(` ${type})`));
const compareDeclarations = (x: string, y: string): number => getTypeRank(x) - getTypeRank(y);

function printNumber(value: number): string {
  if (Object.is(value, -0)) return "-0";
  return Number.isNaN(value) ? "nan" : String(value).replace("Infinity", "inf");
}

export interface WatPrinterOptions {
  /** The module's function tables, in the order in which they are concatenated. */
  tables?: FunctionTable[];
  /** Whether locals share indices, for shipping. Otherwise they keep their names, for readability. */
  coalesced?: boolean;
  /** Returns a function's identifier in the module. Default: its name. */
  getName?(routine: IrFunction): string;
}

/** Returns a function that prints one definition. Integers are 32 bits wide and pointers are byte addresses. */
export function createWatPrinter(
  target: Target,
  { tables = [], coalesced = false, getName = ({ name }) => name }: WatPrinterOptions,
): (routine: IrFunction, isExported?: boolean) => string {
  const real = `f${8 * target.precision}`;
  const getValueType = (type: Type): string =>
    ({ real, double: "f64", vec: target.intrinsics.vectorType })[type as string] ?? "i32";
  const getElementBytes = ({ type }: Expression): number => (isNarrow(type) ? narrowBytes[type] : target.precision);
  const getTableStart = (table: FunctionTable): number =>
    tables.slice(0, tables.indexOf(table)).reduce((sum, { entries }) => sum + entries.length, 0);

  let renamed = new Map<string, string>();
  const printLocal = (name: string): string => `$${renamed.get(name) ?? name}`;

  const printAddress = (node: Expression): string => {
    const [base, constant] = splitAddress(node);
    return constant > 0 ? `offset=${constant * getElementBytes(node)} ${print(base)}` : print(node);
  };
  const printScaled = (node: Expression, bytes: number): string =>
    node.kind === "literal"
      ? `(i32.const ${node.value * bytes})`
      : `(i32.shl ${print(node)} (i32.const ${Math.log2(bytes)}))`;

  const print = (node: Expression): string => {
    if (node.kind === "literal")
      return `(${getValueType(node.type)}.const ${node.type === "int" ? node.value : printNumber(node.value)})`;
    if (node.kind === "local") return `(local.get ${printLocal(node.name)})`;
    const args = node.args.map(print);
    const [x, y, z] = args;
    if (node.kind === "select") return `(select ${y} ${z} ${x})`;
    if (node.kind === "shuffle") return emitVectorOp(target, node, [x, y]);
    if (node.kind === "field") {
      const value = `(f64.load offset=${8 * node.slot} ${y ? `(i32.add ${x} ${printScaled(node.args[1], 8)})` : x})`;
      if (node.type === "int") return `(i32.trunc_sat_f64_s ${value})`;
      return node.type === "real" && target.precision === 4 ? `(f32.demote_f64 ${value})` : value;
    }
    const op = node.op as ScalarOp;
    if (opcodes[op]) return `(${opcodes[op]} ${y ? `${x} ${y}` : x})`;
    if (op === "min" || op === "max") return `(select ${x} ${y} (i32.${op === "min" ? "lt" : "gt"}_s ${x} ${y}))`;
    if (op === "advance") return `(i32.add ${x} ${printScaled(node.args[1], getElementBytes(node))})`;
    if (op === "cast") return x;
    if (op === "nonzero") return `(${real}.ne ${x} (${real}.const 0))`;
    if (op === "toReal") return `(${real}.convert_i32_s ${x})`;
    if (op === "toInt") return `(i32.trunc_sat_${real}_s ${x})`;
    if (node.args[0].type === "ptr" || isNarrow(node.args[0].type)) args[0] = printAddress(node.args[0]);
    return realOpcodes[op] ? `(${real}.${realOpcodes[op]} ${args.join(" ")})` : emitVectorOp(target, node, args);
  };

  const printSignature = ({ parameters }: IrFunction, withNames: boolean): string =>
    Object.entries(parameters)
      .map(([name, type]) => `(param ${withNames ? `$${name} ` : ""}${getValueType(type)})`)
      .join(" ");
  const printBlock = (statements: Statement[]): string[] => indent(statements.flatMap(printStatement));
  const printStatement = (statement: Statement): string[] => {
    switch (statement.kind) {
      case "let":
      case "set":
        return [`(local.set ${printLocal(statement.name)} ${print(statement.value)})`];
      case "effect":
      case "return":
        return [print(statement.value)];
      case "call":
        return [`(call $${getName(statement.callee)} ${statement.args.map(print).join(" ")})`];
      case "dispatch": {
        const index = `(i32.add ${print(statement.index)} (i32.const ${getTableStart(statement.table)}))`;
        return [
          `(call_indirect ${printSignature(statement.table.entries[0], false)} ${statement.args.map(print).join(" ")} ${index})`,
        ];
      }
      case "while":
        // The condition is tested at the bottom, so that each iteration takes one branch.
        return [
          `(if ${print(statement.condition)} (then (loop`,
          ...printBlock(statement.body),
          `  (br_if 0 ${print(statement.condition)}))))`,
        ];
      case "if": {
        const elseBody = statement.elseBody.length > 0 ? [") (else", ...printBlock(statement.elseBody)] : [];
        return [`(if ${print(statement.condition)} (then`, ...printBlock(statement.body), ...elseBody, "))"];
      }
    }
  };

  return (original, isExported = false) => {
    const routine = coalesced ? propagateCopies(original) : original;
    const exported = isExported ? ` (export "${routine.name}")` : "";
    if (coalesced) renamed = coalesceLocals(routine, getValueType);
    const declared = flattenStatements(routine.body).flatMap((statement) =>
      statement.kind === "let"
        ? [`(local ${printLocal(statement.name)} ${getValueType(statement.value.type as Type)})`]
        : [],
    );
    const locals = coalesced ? [...new Set(declared)].sort(compareDeclarations) : declared;
    const body = printBlock(routine.body);
    for (const temporary of new Set(body.join().match(/\$temp\d/g))) locals.push(`(local ${temporary} v128)`);
    const head = `(func $${getName(original)}${exported} ${printSignature(routine, true)}${routine.result === "int" ? " (result i32)" : ""}`;
    return indent([`;; ${routine.summary}`, head, `  ${locals.join(" ")}`, ...body, ")"]).join("\n");
  };
}
