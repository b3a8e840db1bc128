/** Live ranges of a function's variables. Positions count statements in printed order. */
import type { IrFunction, Statement, Type } from "./nodes.ts";
import { getChildBlocks, getExpressions, visitExpression } from "./walk.ts";

export interface Lifetime {
  type: Type;
  /** 0 for a parameter. */
  start: number;
  /** The last use, or the end of the outermost loop that uses the variable without declaring it. */
  end: number;
  reads: number;
  /** Whether a loop uses the variable without declaring it. */
  loopCarried: boolean;
  assignments: number[];
}

/** Returns the lifetimes of the parameters, followed by those of the locals in declaration order. */
export function computeLifetimes({ parameters, body }: IrFunction): Map<string, Lifetime> {
  let position = 0;
  const createLifetime = (type: Type): Lifetime => ({
    type,
    start: position,
    end: position,
    reads: 0,
    loopCarried: false,
    assignments: [],
  });
  const lifetimes = new Map(Object.entries(parameters).map(([name, type]) => [name, createLifetime(type)]));
  const loops: { start: number; loopCarried: Set<Lifetime> }[] = [];
  const recordUse = (name: string): Lifetime => {
    const lifetime = lifetimes.get(name) as Lifetime;
    lifetime.end = position;
    loops.find(({ start }) => start > lifetime.start)?.loopCarried.add(lifetime);
    return lifetime;
  };
  const scanStatement = (statement: Statement): void => {
    position++;
    if (statement.kind === "while") loops.push({ start: position, loopCarried: new Set() });
    for (const expression of getExpressions(statement))
      visitExpression(expression, (node) => node.kind === "local" && recordUse(node.name).reads++);
    if (statement.kind === "set") recordUse(statement.name).assignments.push(position);
    if (statement.kind === "let") lifetimes.set(statement.name, createLifetime(statement.value.type as Type));
    for (const inner of getChildBlocks(statement)) inner.forEach(scanStatement);
    if (statement.kind !== "while") return;
    for (const lifetime of loops.pop()?.loopCarried ?? [])
      Object.assign(lifetime, { end: position + 1, loopCarried: true });
  };
  body.forEach(scanStatement);
  return lifetimes;
}
