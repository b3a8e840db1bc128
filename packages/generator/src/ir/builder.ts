import { type Expression, type FunctionTable, type IrFunction, isNarrow, type Statement, type Type } from "./nodes.ts";
import { type Arguments, getLeaf, mapLeaves, type Signature, type Values, type WidenPointer } from "./records.ts";
import { type Bool, type BoolLike, bool, type Int, type IntLike, int, select, Value } from "./values.ts";
import { verifyFunction } from "./verify.ts";

/** The block that receives emitted statements, and the names already used in its function. */
let currentScope: { block: Statement[]; names: Map<string, number> } = { block: [], names: new Map() };

export function emit(statement: Statement): void {
  currentScope.block.push(statement);
}

function collectStatements(body: () => void, names = currentScope.names): Statement[] {
  const outer = currentScope;
  currentScope = { block: [], names };
  try {
    body();
    return currentScope.block;
  } finally {
    currentScope = outer;
  }
}

export class Variable<T extends Type> extends Value<T> {
  readonly name: string;

  /** A pointer may be `declared` with a narrow type. */
  constructor(type: T, name: string, declared: Type = type) {
    super(type, { kind: "local", type: declared, name });
    this.name = name;
  }

  set(value: Value<T>): void {
    if (value !== this) emit({ kind: "set", name: this.name, value: value.node });
  }
}

/** Declares a mutable variable. A numeric suffix is appended if `name` is already in use. */
export function declareVariable<T extends Type>(name: string, initial: Value<T>): Variable<T> {
  const uses = currentScope.names.get(name) ?? 0;
  currentScope.names.set(name, uses + 1);
  const result = new Variable(initial.type, uses === 0 ? name : `${name}_${uses}`, initial.narrow);
  emit({ kind: "let", name: result.name, value: initial.node });
  return result;
}

/** Evaluates `value` once, at this point. A literal is returned unchanged. */
export function declareConst<T extends Type>(name: string, value: Value<T>): Value<T> {
  return value.constant === undefined ? declareVariable(name, value) : value;
}

/** Selects between two records field by field, at this point. A literal that is equal in both stays a literal. */
export function selectRecord<R extends Values>(name: string, condition: Bool, ifTrue: R, ifFalse: R): R {
  if (condition.constant !== undefined) return condition.constant ? ifTrue : ifFalse;
  return mapLeaves(ifTrue, (first: Value<Type>, path) => {
    const second = getLeaf(ifFalse, path);
    const same = first === second || (first.constant !== undefined && Object.is(first.constant, second.constant));
    return declareConst([name, ...path].join("_"), same ? first : select(condition, first, second));
  }) as R;
}

/** Emits a branch. If `condition` is a literal, only the taken side is built. */
export function emitIf(condition: BoolLike, body: () => void, elseBody: () => void = () => {}): void {
  const { constant, node } = bool(condition);
  if (constant === undefined)
    emit({ kind: "if", condition: node, body: collectStatements(body), elseBody: collectStatements(elseBody) });
  else (constant ? body : elseBody)();
}

/** Emits an if / else-if chain, which runs the first case whose condition is true. */
export function emitIfChain(...cases: [test: BoolLike, body: () => void][]): void {
  if (cases.length > 0) emitIf(...cases[0], () => emitIfChain(...cases.slice(1)));
}

export function emitWhile(condition: Bool, body: () => void): void {
  emit({ kind: "while", condition: condition.node, body: collectStatements(body) });
}

/** Emits `for (name = from; name < to; name += step)`. */
export function emitFor(name: string, [from, to, step = 1]: IntLike[], body: (index: Int) => void): void {
  const index = declareVariable(name, int(from));
  emitWhile(index.lessThan(to), () => {
    body(index);
    index.set(index.plus(step));
  });
}

/**
 * Emits a loop over `total` in chunks of `size`; the last may be shorter. `names` are the variable names of a chunk's
 * start and length.
 */
export function emitChunkLoop(
  names: [string, string],
  total: Int,
  size: IntLike,
  body: (start: Int, length: Int) => void,
): void {
  emitFor(names[0], [0, total, size], (start) => body(start, declareConst(names[1], total.minus(start).min(size))));
}

export type ParameterTypes = Record<string, Type>;
export type { Arguments };
export type Variables<P> = {
  [Name in keyof P]: P[Name] extends Type ? Variable<WidenPointer<P[Name]>> : Variables<P[Name]>;
};
export interface Callable<P extends Signature> extends IrFunction {
  signature: P;
  /** Returns this function specialised for the narrow pointer types in `args`, or itself if there are none. */
  specialize(args: Arguments<P>): IrFunction;
}

// biome-ignore lint/suspicious/noConfusingVoidType: most bodies return nothing
type Body<P> = (args: Variables<P>) => Int | void;

/** Builds a function without verifying it. Pointer parameters take the narrow types of `specializedFor`. */
export function buildFunction<P extends Signature>(
  name: string,
  summary: string,
  signature: P,
  body: Body<P>,
  specializedFor?: object,
): IrFunction {
  const parameters: ParameterTypes = {};
  const args = mapLeaves(signature, (type: Type, path) => {
    parameters[path.join("_")] = (specializedFor && getLeaf(specializedFor, path).narrow) ?? type;
    return new Variable(isNarrow(type) ? "ptr" : type, path.join("_"), parameters[path.join("_")]);
  }) as Variables<P>;
  const block = collectStatements(
    () => {
      const value = body(args);
      if (value) emit({ kind: "return", value: value.node });
    },
    new Map(Object.keys(parameters).map((key) => [key, 1])),
  );
  const result = block.at(-1)?.kind === "return" ? "int" : "void";
  return { name, summary, parameters, result, body: block };
}

/** Returns the name suffix of the specialisation for `args`, such as `_a_float16`. */
function getSpecializationSuffix(signature: Signature, args: object): string {
  let suffix = "";
  mapLeaves(signature, (type, path) => {
    const { narrow } = getLeaf(args, path);
    if (narrow && type === "ptr") suffix += `_${path[0]}_${narrow}`;
  });
  return suffix;
}

/** Builds and verifies a function. It returns an integer if `body` does. */
export function defineFunction<const P extends Signature>(
  name: string,
  summary: string,
  signature: P,
  body: Body<P>,
): Callable<P> {
  const variants: Record<string, IrFunction> = {};
  const buildVerified = (suffix: string, args?: Arguments<P>): IrFunction => {
    const built = buildFunction(name + suffix, summary, signature, body, args);
    verifyFunction(built);
    return built;
  };
  const specialize = (args: Arguments<P>): IrFunction => {
    const suffix = getSpecializationSuffix(signature, args);
    variants[suffix] ??= buildVerified(suffix, args);
    return variants[suffix];
  };
  const callable = { ...buildVerified(""), signature, specialize };
  variants[""] = callable;
  return callable;
}

/** A record argument may have more fields than the parameter. */
function flattenArguments<P extends Signature>(signature: P, args: Arguments<P>): Expression[] {
  const nodes: Expression[] = [];
  mapLeaves(signature, (_, path) => nodes.push(getLeaf(args, path).node));
  return nodes;
}

export function emitCall<P extends Signature>(callee: Callable<P>, args: Arguments<P>): void {
  emit({ kind: "call", callee: callee.specialize(args), args: flattenArguments(callee.signature, args) });
}

/**
 * Defines a table with one function per combination of `axes`, where each axis ranges from 0 to its size minus 1.
 * Returns a function that emits a call by coordinates. Combinations for which `describe` returns the same name share
 * one function.
 */
export function defineDispatchTable<Axis extends string, P extends Signature>(
  name: string,
  axes: Record<Axis, number>,
  describe: (point: Record<Axis, number>) => [name: string, build: (name: string) => Callable<P>],
): (point: Record<Axis, IntLike>, args: Arguments<P>) => void {
  const sizes = Object.entries(axes) as [Axis, number][];
  const points = sizes.reduce(
    (partial, [axis, size]) => partial.flatMap((point) => range(size).map((value) => ({ ...point, [axis]: value }))),
    [{} as Record<Axis, number>],
  );
  const built = new Map<string, Callable<P>>();
  const entries = points.map(describe).map(([key, buildFunction]) => {
    const entry = built.get(key) ?? buildFunction(key);
    built.set(key, entry);
    return entry;
  });
  const tables: Record<string, FunctionTable> = {};
  return (point, args) => {
    const suffix = getSpecializationSuffix(entries[0].signature, args);
    tables[suffix] ??= { name: name + suffix, entries: entries.map((entry) => entry.specialize(args)) };
    const table = tables[suffix];
    const index = sizes.reduce((sum, [axis, size]) => (size > 1 ? sum.times(size).plus(point[axis]) : sum), int(0));
    if (index.constant !== undefined) emitCall(entries[index.constant], args);
    else emit({ kind: "dispatch", table, index: index.node, args: flattenArguments(entries[0].signature, args) });
  };
}

/** Returns 0 to `count - 1`. Iterating over it unrolls at generation time, unlike `emitFor`. */
export function range(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}
