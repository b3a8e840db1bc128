import { type Expression, type IrFunction, isNarrow, type Statement, signatures, type Type } from "./nodes.ts";
import { getChildBlocks, getExpressions, visitExpression } from "./walk.ts";

/** Throws unless every name is in scope and every operand, assignment, condition and call is well typed. */
export function verifyFunction(routine: IrFunction): void {
  const expectTypes = (subject: string, expected: readonly (string | undefined)[], actual: Expression[]): void => {
    if (actual.length === expected.length && actual.every(({ type }, index) => type === expected[index])) return;
    throw new Error(
      `${routine.name}: ${subject} takes (${expected}), not (${actual.map(({ type }) => type).join(", ")})`,
    );
  };

  const scope = new Map(Object.entries(routine.parameters));
  const lookUpType = (name: string): Type => {
    const type = scope.get(name);
    if (!type) throw new Error(`${routine.name}: ${name} is used outside its scope`);
    return type;
  };
  const checkNode = (node: Expression): void => {
    if (node.kind === "local") expectTypes(node.name, [lookUpType(node.name)], [node]);
    if (node.kind === "op") {
      const [firstType, [expected]] = [node.args[0]?.type, signatures[node.op]];
      const narrows = node.op !== "cast" && isNarrow(firstType);
      expectTypes(node.op, narrows ? expected.map((type) => (type === "ptr" ? firstType : type)) : expected, node.args);
    }
    if (node.kind === "select") expectTypes("select", ["bool", node.type, node.type], node.args);
    if (node.kind === "shuffle") expectTypes("shuffle", ["vec", "vec"], node.args);
  };
  const checkBlock = (block: Statement[]): void => {
    for (const statement of block) {
      for (const expression of getExpressions(statement)) visitExpression(expression, checkNode);
      if (statement.kind === "let") scope.set(statement.name, statement.value.type as Type);
      if (statement.kind === "set") expectTypes(statement.name, [lookUpType(statement.name)], [statement.value]);
      if (statement.kind === "return") expectTypes("return", [routine.result], [statement.value]);
      if ("condition" in statement) expectTypes(statement.kind, ["bool"], [statement.condition]);
      if ("args" in statement) {
        const callees = statement.kind === "call" ? [statement.callee] : statement.table.entries;
        for (const { name, parameters } of callees) expectTypes(name, Object.values(parameters), statement.args);
      }
      getChildBlocks(statement).forEach(checkBlock);
    }
    for (const statement of block) if (statement.kind === "let") scope.delete(statement.name);
  };

  checkBlock(routine.body);
}
