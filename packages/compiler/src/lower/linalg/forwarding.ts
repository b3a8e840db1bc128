/** Store-to-load forwarding, which moves an unrolled kernel's scratch arrays into locals. */
import type { Expression, IrFunction, Statement } from "@gemmsmith/generator/ir/nodes";
import { splitAddress } from "@gemmsmith/generator/ir/values";
import { flattenStatements, getChildBlocks, mapExpressions } from "@gemmsmith/generator/ir/walk";

/** A load or store in the array at address `array`. `offset` is in scalars, and undefined unless it is a constant. */
interface Access {
  array: number;
  offset: number | undefined;
}

/** The values in memory, by array and offset. */
type Contents = Map<number, Map<number, Expression>>;

const getOperands = (node: Expression, op: string): Expression[] | undefined =>
  node.kind === "op" && node.op === op ? node.args : undefined;

const getStoreOperands = (statement: Statement): Expression[] | undefined =>
  statement.kind === "effect" ? getOperands(statement.value, "store") : undefined;

/**
 * Replaces loads from `arrays` with the values last stored, and removes the stores that no load then reads. `routine` must
 * access those arrays only by `load` and `store` of disjoint vectors, through offsets from their literal addresses. It must
 * not write to memory that it reads by `loadSplat`.
 */
export function forwardStores(routine: IrFunction, arrays: Set<number>): IrFunction {
  const mutable = new Set(
    flattenStatements(routine.body).flatMap((statement) => (statement.kind === "set" ? statement.name : [])),
  );
  const aliases = new Map<string, Expression>();
  const loaded = new Set<string>();
  let temporaryCount = 0;

  const getAccess = (address: Expression): Access | undefined => {
    const [base, offset] = splitAddress(address);
    let root = base;
    while (root.kind === "op") root = root.args[0];
    if (root.kind !== "literal" || !arrays.has(root.value)) return undefined;
    return { array: root.value, offset: root === base ? offset : undefined };
  };
  /** Whether `node` costs at most one load, and has the same value wherever it is evaluated. */
  const isRematerializable = (node: Expression): boolean => {
    if (node.kind === "local") return !mutable.has(node.name);
    if (node.kind !== "op") return node.kind === "literal";
    return ["loadSplat", "splat", "advance"].includes(node.op) && node.args.every(isRematerializable);
  };
  const substitute = (node: Expression, contents: Contents): Expression => {
    if (node.kind === "local") return aliases.get(node.name) ?? node;
    if (node.kind === "literal") return node;
    const access = node.kind === "op" && node.op === "load" ? getAccess(node.args[0]) : undefined;
    if (access) {
      const value = contents.get(access.array)?.get(access.offset as number);
      if (value) return value;
      loaded.add(`${access.array} ${access.offset}`);
    }
    return { ...node, args: node.args.map((argument) => substitute(argument, contents)) } as Expression;
  };
  const invalidate = (statement: Statement, contents: Contents): void => {
    for (const inner of flattenStatements([statement])) {
      const operands = getStoreOperands(inner);
      const access = operands && getAccess(operands[0]);
      if (access) contents.delete(access.array);
    }
  };

  const forwardBlock = (block: Statement[], outer: Contents): Statement[] => {
    const contents: Contents = new Map([...outer].map(([array, values]) => [array, new Map(values)]));
    return block.flatMap((original): Statement[] => {
      if (original.kind === "while") invalidate(original, contents);
      const statement = mapExpressions(original, (node) => substitute(node, contents));
      if (statement.kind === "while") return [{ ...statement, body: forwardBlock(statement.body, contents) }];
      if (statement.kind === "if") {
        const [body, elseBody] = getChildBlocks(statement).map((inner) => forwardBlock(inner, contents));
        invalidate(statement, contents);
        return [{ ...statement, body, elseBody }];
      }
      if (statement.kind === "let" && !mutable.has(statement.name) && isRematerializable(statement.value)) {
        aliases.set(statement.name, statement.value);
        return [];
      }
      const [address, value] = getStoreOperands(statement) ?? [];
      const access = address && getAccess(address);
      if (!access) return [statement];
      if (access.offset === undefined) {
        contents.delete(access.array);
        return [statement];
      }
      const values = contents.get(access.array) ?? new Map<number, Expression>();
      contents.set(access.array, values.set(access.offset, value));
      if (isRematerializable(value)) return [statement];
      const temporary = { kind: "local", type: "vec", name: `forwarded${temporaryCount++}` } as const;
      values.set(access.offset, temporary);
      return [
        { kind: "let", name: temporary.name, value },
        { kind: "effect", value: { kind: "op", type: "void", op: "store", args: [address, temporary] } },
      ];
    });
  };

  const removeDeadStores = (block: Statement[]): Statement[] =>
    block.flatMap((statement): Statement | [] => {
      if (statement.kind === "while") return { ...statement, body: removeDeadStores(statement.body) };
      if (statement.kind === "if")
        return { ...statement, body: removeDeadStores(statement.body), elseBody: removeDeadStores(statement.elseBody) };
      const operands = getStoreOperands(statement);
      const access = operands && getAccess(operands[0]);
      if (access?.offset === undefined) return statement;
      return loaded.has(`${access.array} ${access.offset}`) || loaded.has(`${access.array} undefined`) ? statement : [];
    });

  return { ...routine, body: removeDeadStores(forwardBlock(routine.body, new Map())) };
}
