/** Validation of a product's options. */

import { createMismatchError } from "../matrix/errors.ts";
import type { AnyMatrix, Complex, Method } from "../matrix/types.ts";
import { getScalarKind, REAL } from "../plan/problem.ts";
import { checkKeys, checkScalar, checkThreads } from "./check.ts";
import { checkPostOp, type PostOp } from "./post-op.ts";

const methods: readonly unknown[] = ["standard", "1m", "3m", "strassen", "fastest", "modular"] satisfies Method[];
const postOpKinds: readonly unknown[] = ["relu", "leakyRelu", "requantize"] satisfies PostOp["kind"][];

export const GEMM_OPTIONS: readonly string[] = [
  "alpha",
  "beta",
  "bias",
  "threads",
  "method",
  "activation",
  "requantize",
];
export const MATMUL_OPTIONS: readonly string[] = [
  "out",
  "alpha",
  "beta",
  "bias",
  "threads",
  "method",
  "activation",
  "requantize",
];

/** Options with defaults applied, validated as far as possible without the operands. */
export interface ProductCallOptions {
  alpha: Complex;
  beta: Complex;
  /** Not yet validated. */
  bias: AnyMatrix | undefined;
  out: AnyMatrix | undefined;
  threads: number | undefined;
  method: Method;
  postOp: PostOp | undefined;
  /** Every option that a plan depends on, encoded as an integer below `VARIANTS`. */
  variant: number;
}

export const VARIANTS = 2 ** 26;

/** Encodes the kind of `scalar` in both precisions, because the precision is not known yet. */
const encodeScalarKinds = (scalar: Complex): number =>
  scalar.im === 0 && Math.abs(scalar.re) > 2 ** -126
    ? 5 * REAL
    : 4 * getScalarKind(scalar, true) + getScalarKind(scalar, false);

/** The bits of a variant that encode the kinds of alpha and beta. */
const [ALPHA_BITS, BETA_BITS] = [0x0f, 0xf0];

/** Validates the options that few calls use, and stores them in `options`. */
function readUncommonOptions(
  options: ProductCallOptions,
  threads: unknown,
  method: unknown,
  activation: unknown,
  requantize: unknown,
): void {
  if (method !== undefined && !methods.includes(method))
    throw createMismatchError("OPTION", "options.method", `one of ${methods.join(", ")}`, method);
  if (method !== undefined) options.method = method as Method;
  if (threads !== undefined) options.threads = checkThreads(threads, "options.threads");
  if (activation !== undefined || requantize !== undefined) options.postOp = checkPostOp(activation, requantize);
  const { postOp } = options;
  const postOpCode = postOp
    ? 1 + postOpKinds.indexOf(postOp.kind) + (postOp.dtype ? (postOp.dtype === "int8" ? 1 : 2) : 0)
    : 0;
  const methodCode = options.method === "standard" ? 0 : methods.indexOf(options.method);
  options.variant &= ALPHA_BITS | BETA_BITS;
  options.variant |= (methodCode << 8) | (postOpCode << 11) | ((options.threads ?? 0) << 14);
}

const defaults: ProductCallOptions = {
  alpha: { re: 1, im: 0 },
  beta: { re: 0, im: 0 },
  bias: undefined,
  out: undefined,
  threads: undefined,
  method: "standard",
  postOp: undefined,
  // A real alpha, in both precisions.
  variant: 5,
};

function readOptions(input: Record<string, unknown>, fallback: ProductCallOptions): ProductCallOptions {
  const { alpha, beta, bias, out, threads, method, activation, requantize } = input;
  const options = {
    alpha: alpha === undefined ? fallback.alpha : checkScalar(alpha, undefined, "options.alpha"),
    beta: beta === undefined ? fallback.beta : checkScalar(beta, undefined, "options.beta"),
    bias: bias as AnyMatrix | undefined,
    out: out as AnyMatrix | undefined,
    threads: fallback.threads,
    method: fallback.method,
    postOp: fallback.postOp,
    variant: fallback.variant,
  };
  if (alpha !== undefined) options.variant = (options.variant & ~ALPHA_BITS) | encodeScalarKinds(options.alpha);
  if (beta !== undefined) options.variant = (options.variant & ~BETA_BITS) | (encodeScalarKinds(options.beta) << 4);
  if (threads !== undefined || method !== undefined || activation !== undefined || requantize !== undefined)
    readUncommonOptions(options, threads, method, activation, requantize);
  return options;
}

/** Validates `value`, which may have only the `allowedKeys`. */
export const checkOptions = (
  value: unknown,
  allowedKeys: readonly string[],
  fallback = defaults,
): ProductCallOptions => (value === undefined ? fallback : readOptions(checkKeys(value, allowedKeys), fallback));
