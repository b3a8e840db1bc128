import type { Expression, FunctionTable, IrFunction, Statement } from "./nodes.ts";

export function getChildBlocks(statement: Statement): Statement[][] {
  if (statement.kind === "if") return [statement.body, statement.elseBody];
  return statement.kind === "while" ? [statement.body] : [];
}

/** Returns the expressions of `statement`, excluding those in its child blocks. */
export function getExpressions(statement: Statement): Expression[] {
  if ("value" in statement) return [statement.value];
  if ("condition" in statement) return [statement.condition];
  return statement.kind === "dispatch" ? [statement.index, ...statement.args] : statement.args;
}

export function mapExpressions(statement: Statement, transform: (expression: Expression) => Expression): Statement {
  if ("value" in statement) return { ...statement, value: transform(statement.value) };
  if ("condition" in statement) return { ...statement, condition: transform(statement.condition) };
  const args = statement.args.map(transform);
  return statement.kind === "dispatch"
    ? { ...statement, index: transform(statement.index), args }
    : { ...statement, args };
}

export function flattenStatements(block: Statement[], found: Statement[] = []): Statement[] {
  for (const statement of block) {
    found.push(statement);
    for (const inner of getChildBlocks(statement)) flattenStatements(inner, found);
  }
  return found;
}

export function visitExpression(expression: Expression, visitor: (node: Expression) => void): void {
  visitor(expression);
  if ("args" in expression) for (const argument of expression.args) visitExpression(argument, visitor);
}

/** Returns the locals and parameters whose values can affect a side effect, a condition or the result of `block`. */
export function findLiveVariables(block: Statement[]): Set<string> {
  const assigned = new Map<string, Expression[]>();
  const pending: Expression[] = [];
  for (const statement of flattenStatements(block)) {
    if (!("name" in statement)) pending.push(...getExpressions(statement));
    else if (!assigned.get(statement.name)?.push(statement.value)) assigned.set(statement.name, [statement.value]);
  }
  const liveVariables = new Set<string>();
  for (const node of pending) {
    if ("args" in node) pending.push(...node.args);
    else if (node.kind === "local" && !liveVariables.has(node.name)) {
      liveVariables.add(node.name);
      pending.push(...(assigned.get(node.name) ?? []));
    }
  }
  return liveVariables;
}

/** Returns every function and table reachable from `entries`, callees first. */
export function findReachable(entries: IrFunction[]): (IrFunction | FunctionTable)[] {
  const found = new Set<IrFunction | FunctionTable>();
  const visitDefinition = (definition: IrFunction | FunctionTable): void => {
    if (found.has(definition)) return;
    if ("entries" in definition) definition.entries.forEach(visitDefinition);
    else {
      for (const statement of flattenStatements(definition.body)) {
        if (statement.kind === "call") visitDefinition(statement.callee);
        if (statement.kind === "dispatch") visitDefinition(statement.table);
      }
    }
    found.add(definition);
  };
  entries.forEach(visitDefinition);
  return [...found];
}
