/** Dead code elimination. Kernels may declare and pass values that only some of their specialisations use. */
import type { Expression, FunctionTable, IrFunction, Statement } from "./nodes.ts";
import { findLiveVariables, findReachable } from "./walk.ts";

function rewriteStatements(block: Statement[], transform: (statement: Statement) => Statement[]): Statement[] {
  return block.flatMap((statement) => {
    if (statement.kind === "while") return { ...statement, body: rewriteStatements(statement.body, transform) };
    if (statement.kind !== "if") return transform(statement);
    const [body, elseBody] = [
      rewriteStatements(statement.body, transform),
      rewriteStatements(statement.elseBody, transform),
    ];
    return body.length + elseBody.length > 0 ? { ...statement, body, elseBody } : [];
  });
}

/**
 * Returns every function and table reachable from `entries`, callees first, without unused locals and parameters. Entry
 * points keep all their parameters; the functions of a table keep those that any of them uses.
 */
export function eliminateDeadCode(entries: IrFunction[]): (IrFunction | FunctionTable)[] {
  const definitions = findReachable(entries);
  const results = new Map(definitions.map((definition) => [definition, { ...definition }]));
  const getResult = (routine: IrFunction): IrFunction => results.get(routine) as IrFunction;
  const filterArguments = (routine: IrFunction, args: Expression[]): Expression[] =>
    Object.keys(routine.parameters).flatMap((name, index) =>
      name in getResult(routine).parameters ? args[index] : [],
    );
  const removeUnusedParameters = (routines: IrFunction[]): void => {
    const liveVariables = routines.map((routine) => findLiveVariables(getResult(routine).body));
    const used = Object.entries(routines[0].parameters).filter(([name]) =>
      liveVariables.some((names) => names.has(name)),
    );
    for (const routine of routines) getResult(routine).parameters = Object.fromEntries(used);
  };
  const fixed = new Set([
    ...entries,
    ...definitions.flatMap((definition) => ("entries" in definition ? definition.entries : [])),
  ]);

  for (const definition of definitions) {
    if ("entries" in definition) {
      removeUnusedParameters([...new Set(definition.entries)]);
      results.set(definition, { ...definition, entries: definition.entries.map(getResult) });
      continue;
    }
    const body = rewriteStatements(definition.body, (statement) => {
      if (statement.kind === "call")
        return [
          {
            ...statement,
            callee: getResult(statement.callee),
            args: filterArguments(statement.callee, statement.args),
          },
        ];
      if (statement.kind !== "dispatch") return [statement];
      return [
        {
          ...statement,
          table: results.get(statement.table) as FunctionTable,
          args: filterArguments(statement.table.entries[0], statement.args),
        },
      ];
    });
    getResult(definition).body = removeUnusedLocals(body);
    if (!fixed.has(definition)) removeUnusedParameters([definition]);
  }
  return [...results.values()];
}

/** Repeats until a fixed point, because removing a branch's body can make its condition unused. */
function removeUnusedLocals(block: Statement[]): Statement[] {
  const liveVariables = findLiveVariables(block);
  const rest = rewriteStatements(block, (statement) =>
    "name" in statement && !liveVariables.has(statement.name) ? [] : [statement],
  );
  return findLiveVariables(rest).size < liveVariables.size ? removeUnusedLocals(rest) : rest;
}
