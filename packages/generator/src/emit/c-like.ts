/** Prints the expressions and statements that C and TypeScript have in common. */
import {
  type Expression,
  type IrFunction,
  isNarrow,
  type Narrow,
  type ScalarOp,
  type Statement,
  type Type,
  type VectorOp,
} from "../ir/nodes.ts";
import { flattenStatements } from "../ir/walk.ts";
import type { IntrinsicTable } from "../isa/isa.ts";
import type { Target } from "../specs/target.ts";

export interface CLikeDialect {
  declare(type: Type, name: string, value: string, reassigned: boolean): string;
  literal(type: Type, value: number): string;
  field(field: Extract<Expression, { kind: "field" }>, job: string, index?: string): string;
  cast(type: Narrow, address: string): string;
  /** The language's one-lane intrinsic table, which emits the scalar floating-point operations. */
  scalarIntrinsics: IntrinsicTable;
  /** The prefix for the name of a called function or table. */
  scope?: string;
  /** The operations that the language emits as calls. */
  calls: Partial<Record<ScalarOp, (...args: string[]) => string>>;
}

/** Each operator and its precedence. `&&` and `||` have equal precedence here, so mixing them adds parentheses. */
const infix: Partial<Record<ScalarOp, [symbol: string, strength: number]>> = {
  mulInt: ["*", 5],
  divInt: ["/", 5],
  addInt: ["+", 4],
  advance: ["+", 4],
  subInt: ["-", 4],
  lessThan: ["<", 3],
  lessOrEqual: ["<=", 3],
  equals: ["==", 3],
  notEquals: ["!=", 3],
  lessThanScalar: ["<", 3],
  equalsScalar: ["==", 3],
  and: ["&&", 2],
  or: ["||", 2],
};

/** A scalar operation is emitted as the vector operation on one lane. */
const scalarToVectorOp: Partial<Record<ScalarOp, VectorOp>> = {
  read: "load",
  write: "store",
  addScalar: "add",
  subScalar: "sub",
  mulScalar: "mul",
  divScalar: "div",
  sqrtScalar: "sqrt",
  absScalar: "abs",
};

/** Emits a vector operation or shuffle with the target's intrinsic table. */
export function emitVectorOp(
  target: Target,
  node: Extract<Expression, { kind: "op" | "shuffle" }>,
  args: string[],
): string {
  const { intrinsics } = target;
  const type = node.args[0]?.type;
  const accesses = node.kind === "op" && /^(load|store)/.test(node.op);
  const emitted =
    node.kind === "shuffle"
      ? intrinsics.shuffle?.(args[0], args[1], node.indices)
      : (accesses && isNarrow(type) ? intrinsics.narrow?.[type] : intrinsics)?.[node.op as VectorOp]?.(...args);
  if (emitted === undefined) throw new Error(`${target.backend} has no ${node.kind === "op" ? node.op : node.kind}`);
  return emitted;
}

export const indent = (lines: string[]): string[] => lines.map((line) => `  ${line}`);

export function printBody(target: Target, dialect: CLikeDialect, routine: IrFunction): string[] {
  const reassigned = new Set(
    flattenStatements(routine.body).flatMap((statement) => (statement.kind === "set" ? [statement.name] : [])),
  );

  /**
   * `outerPrecedence` is that of the enclosing operator; `chain` is an operator that may repeat without parentheses.
   */
  const print = (node: Expression, outerPrecedence = 0, chain?: string): string => {
    if (node.kind === "literal") return dialect.literal(node.type, node.value);
    if (node.kind === "local") return node.name;
    const parenthesize = (text: string, precedence: number): string =>
      precedence <= outerPrecedence ? `(${text})` : text;
    if (node.kind === "select") {
      const [condition, ifTrue, ifFalse] = node.args.map((argument) => print(argument, 1));
      return parenthesize(`${condition} ? ${ifTrue} : ${ifFalse}`, 1);
    }
    const args = (): string[] => node.args.map((argument) => print(argument));
    if (node.kind === "field") return dialect.field(node, ...(args() as [string, string]));
    if (node.kind === "shuffle") return emitVectorOp(target, node, args());
    const op = node.op as ScalarOp;
    if (dialect.calls[op]) return dialect.calls[op](...args());
    if (op === "cast") return dialect.cast(node.type as Narrow, args()[0]);
    if (op === "not") return `!${print(node.args[0], 5)}`;
    if (op === "nonzero") return parenthesize(`${print(node.args[0], 3)} != 0`, 3);
    if (!infix[op]) {
      const operands = node.args.map((argument) => print(argument, 1));
      return (
        (scalarToVectorOp[op] && dialect.scalarIntrinsics[scalarToVectorOp[op]]?.(...operands)) ??
        emitVectorOp(target, node, operands)
      );
    }
    const [symbol, precedence] = infix[op];
    const text = `${print(node.args[0], precedence, symbol)} ${symbol} ${print(node.args[1], precedence)}`;
    return symbol === chain ? text : parenthesize(text, precedence);
  };

  const { scope = "" } = dialect;
  const printList = (args: Expression[]): string => args.map((argument) => print(argument)).join(", ");
  const printBlock = (statements: Statement[]): string[] => indent(statements.flatMap(printStatement));
  const printStatement = (statement: Statement): string[] => {
    switch (statement.kind) {
      case "let":
        return [
          `${dialect.declare(statement.value.type as Type, statement.name, print(statement.value), reassigned.has(statement.name))};`,
        ];
      case "set":
        return [`${statement.name} = ${print(statement.value)};`];
      case "effect":
        return [`${print(statement.value)};`];
      case "return":
        return [`return ${print(statement.value)};`];
      case "call":
        return [`${scope}${statement.callee.name}(${printList(statement.args)});`];
      case "dispatch":
        return [`${scope}${statement.table.name}[${print(statement.index)}](${printList(statement.args)});`];
      case "while":
        return [`while (${print(statement.condition)}) {`, ...printBlock(statement.body), "}"];
      case "if": {
        const elseBody = statement.elseBody.length > 0 ? ["} else {", ...printBlock(statement.elseBody)] : [];
        return [`if (${print(statement.condition)}) {`, ...printBlock(statement.body), ...elseBody, "}"];
      }
    }
  };
  return printBlock(routine.body);
}
