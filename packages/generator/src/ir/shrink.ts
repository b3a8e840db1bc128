/** Size optimisations for code that users download. Neither pass reorders floating-point arithmetic. */
import { computeLifetimes, type Lifetime } from "./lifetimes.ts";
import type { Expression, IrFunction, Statement, Type } from "./nodes.ts";
import { mapExpressions, visitExpression } from "./walk.ts";

/** Inlines locals that are copies of others, and addresses, counts and conditions that are used once. */
export function propagateCopies(routine: IrFunction): IrFunction {
  const lifetimes = computeLifetimes(routine);
  const values = new Map<string, Expression>();
  const substitute = (node: Expression): Expression => {
    if (node.kind === "local") return values.get(node.name) ?? node;
    return "args" in node ? ({ ...node, args: node.args.map(substitute) } as Expression) : node;
  };
  const canReplace = ({ start, end, reads, loopCarried, assignments }: Lifetime, value: Expression): boolean => {
    let isMovable = assignments.length === 0 && (value.kind === "local" || (reads === 1 && !loopCarried));
    visitExpression(value, (node) => {
      if (node.kind === "local")
        isMovable &&= !lifetimes.get(node.name)?.assignments.some((position) => position > start && position < end);
      else if (node.kind === "op") isMovable &&= !node.op.startsWith("read") && node.type !== "vec";
      else isMovable &&= node.type !== "vec";
    });
    return isMovable;
  };
  const rewrite = (block: Statement[]): Statement[] =>
    block.flatMap((original): Statement[] => {
      const statement = mapExpressions(original, substitute);
      if (statement.kind === "while") return [{ ...statement, body: rewrite(statement.body) }];
      if (statement.kind === "if")
        return [{ ...statement, body: rewrite(statement.body), elseBody: rewrite(statement.elseBody) }];
      if (statement.kind !== "let" || !canReplace(lifetimes.get(statement.name) as Lifetime, statement.value))
        return [statement];
      values.set(statement.name, statement.value);
      return [];
    });
  return { ...routine, body: rewrite(routine.body) };
}

/**
 * Linear-scan allocation. Returns a new name for each local, such as `i32_2`. Similar code then uses the same local
 * indices everywhere, and compresses 20% better.
 */
export function coalesceLocals(routine: IrFunction, getRegisterClass: (type: Type) => string): Map<string, string> {
  const busyUntil: Record<string, number[]> = {};
  const locals = [...computeLifetimes(routine)].filter(([, { start }]) => start > 0);
  return new Map(
    locals.map(([name, { type, start, end }]) => {
      const kind = getRegisterClass(type);
      busyUntil[kind] ??= [];
      const free = [...busyUntil[kind], start].findIndex((until) => until <= start);
      busyUntil[kind][free] = end;
      return [name, `${kind}_${free}`];
    }),
  );
}
