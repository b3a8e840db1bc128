import { type Expression, isNarrow, type Narrow, type Op, signatures, type Type } from "./nodes.ts";

export type Int = Value<"int">;
export type Bool = Value<"bool">;
export type Real = Value<"real">;
export type Ptr = Value<"ptr">;
export type Vec = Value<"vec">;
export type Mask = Value<"mask">;
export type IntLike = Int | number;
export type BoolLike = Bool | boolean;

/**
 * A typed expression. Integer and boolean constants are folded on construction, so values known at generation time do
 * not appear in the output. Floating-point expressions are printed exactly as written.
 */
export class Value<T extends Type> {
  readonly type: T;
  readonly node: Expression;

  constructor(type: T, node: Expression) {
    this.type = type;
    this.node = node;
  }

  /** The value if it is a literal, otherwise undefined. */
  get constant(): number | undefined {
    return this.node.kind === "literal" ? this.node.value : undefined;
  }

  /** The narrow type that this pointer addresses, if any. */
  get narrow(): Narrow | undefined {
    return isNarrow(this.node.type) ? this.node.type : undefined;
  }

  plus(this: Int, other: IntLike): Int {
    const right = int(other);
    if (this.constant === 0) return right;
    return right.constant === 0 ? this : foldIntOp("addInt", this, right, (x, y) => x + y);
  }
  minus(this: Int, other: IntLike): Int {
    return int(other).constant === 0 ? this : foldIntOp("subInt", this, other, (x, y) => x - y);
  }
  times(this: Int, other: IntLike): Int {
    const right = int(other);
    if (this.constant === 1 || right.constant === 0) return right;
    return right.constant === 1 || this.constant === 0 ? this : foldIntOp("mulInt", this, right, (x, y) => x * y);
  }
  /** Division of non-negative numbers, rounded down. */
  divFloor(this: Int, divisor: IntLike): Int {
    return int(divisor).constant === 1 ? this : foldIntOp("divInt", this, divisor, (x, y) => Math.floor(x / y));
  }
  /** Division rounded up. */
  divCeil(this: Int, divisor: number): Int {
    return this.plus(divisor - 1).divFloor(divisor);
  }
  roundDown(this: Int, unit: number): Int {
    return this.divFloor(unit).times(unit);
  }
  roundUp(this: Int, unit: number): Int {
    return this.divCeil(unit).times(unit);
  }
  min(this: Int, other: IntLike): Int {
    return foldIntOp("min", this, other, Math.min);
  }
  max(this: Int, other: IntLike): Int {
    return foldIntOp("max", this, other, Math.max);
  }
  lessThan(this: Int, other: IntLike): Bool {
    return foldIntOp("lessThan", this, other, (x, y) => Number(x < y));
  }
  greaterOrEqual(this: Int, other: IntLike): Bool {
    return foldIntOp("lessOrEqual", int(other), this, (x, y) => Number(x <= y));
  }
  equals(this: Int, other: IntLike): Bool {
    return foldIntOp("equals", this, other, (x, y) => Number(x === y));
  }
  notEquals(this: Int, other: IntLike): Bool {
    return foldIntOp("notEquals", this, other, (x, y) => Number(x !== y));
  }

  /**
   * Returns this pointer advanced by the sum of `offsets`. Constant offsets are added last, so that they fit an
   * addressing mode.
   */
  offset(this: Ptr, ...offsets: IntLike[]): Ptr {
    let [base, constant] = splitAddress(this.node);
    for (const offset of offsets.map(int)) {
      if (offset.constant === undefined) base = applyOp("advance", new Value("ptr", base), offset).node;
      else constant += offset.constant;
    }
    const pointer = new Value("ptr", base);
    return constant === 0 ? pointer : applyOp("advance", pointer, int(constant));
  }
}

/** Splits an address into a base pointer and a constant offset. */
export function splitAddress(address: Expression): [base: Expression, constant: number] {
  if (address.kind !== "op" || address.op !== "advance") return [address, 0];
  const [base, offset] = address.args;
  return offset.kind === "literal" ? [base, offset.value] : [address, 0];
}

export function createOperation(op: Op, args: Value<Type>[]): Expression {
  const result = signatures[op][1];
  return { kind: "op", type: result === "ptr" ? args[0].node.type : result, op, args: args.map(({ node }) => node) };
}

export function applyOp<T extends Type>(op: Op, ...args: Value<Type>[]): Value<T> {
  return new Value(signatures[op][1] as T, createOperation(op, args));
}

function createLiteral<T extends Type>(type: T, value: number): Value<T> {
  return new Value(type, { kind: "literal", type, value });
}

function foldIntOp<T extends Type>(
  op: Op,
  left: Int,
  other: IntLike,
  fold: (x: number, y: number) => number,
): Value<T> {
  const right = int(other);
  if (left.constant === undefined || right.constant === undefined) return applyOp(op, left, right);
  return createLiteral(signatures[op][1] as T, fold(left.constant, right.constant));
}

export const int = (value: IntLike): Int => (typeof value === "number" ? createLiteral("int", value) : value);
export const bool = (value: BoolLike): Bool =>
  typeof value === "boolean" ? createLiteral("bool", Number(value)) : value;
export const real = (value: number): Real => createLiteral("real", value);
export const double = (value: number): Value<"double"> => createLiteral("double", value);

function combineConditions(op: "and" | "or", decisive: boolean, conditions: BoolLike[]): Bool {
  const values = conditions.map(bool);
  if (values.some(({ constant }) => constant === Number(decisive))) return bool(decisive);
  const nonConstant = values.filter(({ constant }) => constant === undefined);
  return nonConstant.length === 0 ? bool(!decisive) : nonConstant.reduce((left, right) => applyOp(op, left, right));
}

export const all = (...conditions: BoolLike[]): Bool => combineConditions("and", false, conditions);
export const any = (...conditions: BoolLike[]): Bool => combineConditions("or", true, conditions);
export const not = (condition: Bool): Bool =>
  condition.constant === undefined ? applyOp("not", condition) : bool(!condition.constant);

export function select<T extends Type>(condition: Bool, ifTrue: Value<T>, ifFalse: Value<T>): Value<T> {
  if (condition.constant !== undefined) return condition.constant ? ifTrue : ifFalse;
  return new Value(ifTrue.type, {
    kind: "select",
    type: ifTrue.node.type as Type,
    args: [condition.node, ifTrue.node, ifFalse.node],
  });
}

export const castPointer = (address: Ptr, type: Narrow): Ptr =>
  new Value("ptr", { kind: "op", type, op: "cast", args: [address.node] });

export const boolToInt = (condition: Bool): Int => select(condition, int(1), int(0));
export const isNonzero = (x: Real): Bool => (x.constant === undefined ? applyOp("nonzero", x) : bool(x.constant !== 0));
export const scale = (x: Real, factor: Real): Real => applyOp("mulScalar", x, factor);
