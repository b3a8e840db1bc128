/** The class of each error, by its `code` without the `ERR_GEMMSMITH_` prefix. */
const classes = {
  /** An argument has the wrong type. */
  ARGUMENT: TypeError,
  /** An element type is unknown, differs from another operand's, or does not match its array. */
  DTYPE: TypeError,
  /** An unknown option, or a value of the wrong type. */
  OPTION: TypeError,
  /** An option's value is out of range. */
  RANGE: RangeError,
  /** A shape is invalid, or shapes are incompatible. */
  SHAPE: RangeError,
  /** Strides or an offset are invalid. */
  LAYOUT: RangeError,
  /** A matrix extends outside its array, which may be detached or shrunk. */
  BOUNDS: RangeError,
  /** Two elements of C have the same address. */
  OVERLAP: RangeError,
  /** A prepacked operand is disposed, or on the wrong side. */
  PREPACKED: TypeError,
  /** A backend is unknown or cannot run here. */
  BACKEND: RangeError,
  /** A compiled function reads a value while it is traced, or exceeds a limit on traces. */
  TRACE: TypeError,
  OUT_OF_MEMORY: RangeError,
};

export type ErrorKind = keyof typeof classes;

/** What every function throws. It is a TypeError or a RangeError. */
export interface GemmsmithError extends Error {
  code: `ERR_GEMMSMITH_${string}`;
  /** The batch index of the matrix that failed; empty for a single matrix. */
  index?: number[];
  /** The row, from 0, at which a matrix was found to be singular or not positive definite. */
  pivot?: number;
}

export function createError(kind: ErrorKind, message: string, options?: ErrorOptions): Error {
  return Object.assign(new classes[kind](message, options), { code: `ERR_GEMMSMITH_${kind}` });
}

/** Formats `value` for an error message, without running any of its conversion methods. */
export function formatValue(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  return Object.prototype.toString.call(value).slice(8, -1);
}

/** Returns an error with the message "`subject`: expected `expected`, got `actual`". */
export function createMismatchError(kind: ErrorKind, subject: string, expected: string, actual: unknown): Error {
  return createError(kind, `${subject}: expected ${expected}, got ${formatValue(actual)}`);
}

export const formatShape = (shape: readonly number[]): string => `[${shape.join(", ")}]`;

export const getErrorMessage = (error: unknown): string => (error instanceof Error ? error.message : String(error));
