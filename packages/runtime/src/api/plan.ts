import type { Binding } from "../backends/backend.ts";
import { checkAnyMatrix } from "../dispatch/check.ts";
import type { Dispatcher } from "../dispatch/dispatcher.ts";
import type { OperandLayout } from "../dispatch/operand-layout.ts";
import { checkOptions, GEMM_OPTIONS, type ProductCallOptions } from "../dispatch/options.ts";
import { getPrepacked, getPrepackedMatrix, type Side } from "../dispatch/prepacked-operands.ts";
import type { PreparedProduct } from "../dispatch/prepared-product.ts";
import { resolveProduct } from "../dispatch/products.ts";
import type { PrepackedOperand } from "../execute/prepacked.ts";
import type { BackendName } from "../execute/registry.ts";
import { getArrayKind, type ScalarArray } from "../matrix/arrays.ts";
import { createError, createMismatchError, formatShape } from "../matrix/errors.ts";
import { checkExtraArguments } from "../matrix/extra-arguments.ts";
import { tracer } from "../matrix/tracing.ts";
import type {
  AnyDType,
  AnyMatrix,
  ArrayOf,
  DType,
  GemmOptions,
  Matrix,
  Method,
  Planar,
  Route,
} from "../matrix/types.ts";
import { A, B } from "../plan/problem.ts";
import type { Prepacked } from "./prepack.ts";

/** What `view` takes. */
export type PlanData<T extends AnyDType> = ArrayOf<T> | Planar<T & DType>;

/** A product that has been validated and decided, to run on any arrays with the same layouts. */
export interface Plan<T extends AnyDType = DType> {
  readonly backend: BackendName;
  readonly route: Route;
  /**
   * What runs: "standard" where the method asked for gains nothing, and "fastest" for Strassen over 3M. A "modular"
   * plan runs the standard method on operands that hold an Inf or NaN.
   */
  readonly method: Method;
  /** Depth steps in a panel; 0 on the scale route. */
  readonly kc: number;
  readonly threads: number;
  /**
   * Takes arrays, at the plan's offsets; or matrices with the plan's shapes and strides, at any offset. Where the plan
   * was made with a prepacked operand, pass that operand. The bias is the plan's, read on each run.
   */
  run(
    a: PlanData<T> | Matrix<T> | Prepacked<T, "a">,
    b: PlanData<T> | Matrix<T> | Prepacked<T, "b">,
    c: PlanData<T> | Matrix<T>,
    options?: Pick<GemmOptions<T>, "alpha" | "beta">,
  ): void;
}

const SCALARS = ["alpha", "beta"];

/** Throws unless the matrix matches `planned`, ignoring the strides of axes of length 1. */
function checkPlanned(unchecked: AnyMatrix, planned: OperandLayout): Binding {
  const { name, shape, strides } = planned;
  const matrix = checkAnyMatrix(unchecked, name);
  const createPlanMismatch = (kind: "SHAPE" | "LAYOUT", field: "shape" | "strides"): Error =>
    createError(
      kind,
      `${name}.${field}: expected ${formatShape(planned[field])}, as planned, got ${formatShape(matrix[field])}`,
    );
  if (matrix.dtype !== planned.dtype)
    throw createMismatchError("DTYPE", `${name}.dtype`, `${planned.dtype}, as planned`, matrix.dtype);
  if (formatShape(matrix.shape) !== formatShape(shape)) throw createPlanMismatch("SHAPE", "shape");
  if (strides.some((stride, axis) => shape[axis] > 1 && stride !== matrix.strides[axis]))
    throw createPlanMismatch("LAYOUT", "strides");
  if (matrix.conj !== planned.conj)
    throw createMismatchError("LAYOUT", `${name}.conj`, `${planned.conj}, as planned`, matrix.conj);
  if ((matrix.imag !== undefined) === planned.planar) return planned.bind(matrix);
  throw createMismatchError(
    "LAYOUT",
    `${name}.imag`,
    `${planned.planar ? "an array" : "nothing"}, as planned`,
    matrix.imag,
  );
}

/** Returns the function that binds one argument of `run`. */
function createBinder(
  planned: OperandLayout,
  offset: number,
  prepacked?: PrepackedOperand,
): (value: unknown) => Binding {
  const name = planned.name as Side;
  if (prepacked) {
    return (value) => {
      if (getPrepacked(value, name) === prepacked) return planned.bind(getPrepackedMatrix(prepacked, name));
      throw createMismatchError("PREPACKED", name, "the plan's prepacked operand", value);
    };
  }
  const bindNonArray = (value: Partial<AnyMatrix & Planar & Prepacked<AnyDType>> | undefined): Binding => {
    if (planned.matches(value as AnyMatrix)) return planned.bind(value as AnyMatrix);
    if (value?.side !== undefined)
      throw createMismatchError("PREPACKED", name, "an array or a matrix, as planned", value);
    if (value?.shape !== undefined) return checkPlanned(value as AnyMatrix, planned);
    if (!planned.planar) return { data: value as ScalarArray, imag: undefined, offset };
    if (typeof value !== "object" || !value || getArrayKind(value))
      throw createMismatchError("DTYPE", name, "{ re, im }, as planned", value);
    return { data: value.re as ScalarArray, imag: value.im, offset };
  };
  return planned.planar
    ? (value) => bindNonArray(value as AnyMatrix)
    : (value) =>
        getArrayKind(value) === undefined
          ? bindNonArray(value as AnyMatrix)
          : { data: value as ScalarArray, imag: undefined, offset };
}

export function createPlan(dispatcher: Dispatcher, a: unknown, b: unknown, c: unknown, unchecked: unknown): Plan {
  tracer?.abandon("plan");
  const options = checkOptions(unchecked, GEMM_OPTIONS);
  const { prepared, call, packings } = resolveProduct(dispatcher, "c", a, b, c, options);
  const { bias, postOp, scale } = call;
  const scalars: ProductCallOptions = { ...options, bias: undefined };
  const bindA = createBinder(prepared.a, call.a.offset, packings?.[A]);
  const bindB = createBinder(prepared.b, call.b.offset, packings?.[B]);
  const bindC = createBinder(prepared.c, call.c.offset);
  /** The prepared calls for scalar kinds other than the planned ones. */
  const variants = new Map<number, PreparedProduct>();
  const getVariant = (requested: ProductCallOptions): PreparedProduct => {
    if (!variants.has(requested.variant)) variants.set(requested.variant, prepared.withScalars(requested));
    return variants.get(requested.variant) as PreparedProduct;
  };

  const { route, method, kc, threads } = prepared.product.defaultVariant.plan;
  return Object.freeze({
    backend: dispatcher.context.backend.name,
    route,
    method,
    kc,
    threads,
    run(x: unknown, y: unknown, z: unknown, overrides?: unknown): void {
      if (arguments.length > 4) checkExtraArguments("plan.run", 4, arguments);
      tracer?.abandon("plan.run");
      const runOptions = checkOptions(overrides, SCALARS, scalars);
      const bound = {
        a: bindA(x),
        b: bindB(y),
        c: bindC(z),
        bias,
        alpha: runOptions.alpha,
        beta: runOptions.beta,
        postOp,
        scale,
      };
      prepared.check(bound, packings);
      (runOptions.variant === scalars.variant ? prepared : getVariant(runOptions)).product.run(bound, packings);
    },
  });
}
