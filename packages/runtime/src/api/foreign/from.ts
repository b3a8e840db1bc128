import { checkAnyMatrix, checkKeys, checkObject } from "../../dispatch/check.ts";
import { checkAnyDType, createSubarray, type ScalarArray } from "../../matrix/arrays.ts";
import { createMismatchError } from "../../matrix/errors.ts";
import { checkExtraArguments } from "../../matrix/extra-arguments.ts";
import { tracer } from "../../matrix/tracing.ts";
import type { AnyDType, AnyMatrix, ArrayOf, DType, Matrix, Scalar } from "../../matrix/types.ts";
import { view } from "../matrices.ts";
import { matrix, type NestedInput } from "../nested.ts";
import { type ForeignValues, type ForeignView, readForeignArray } from "./libraries.ts";

const EXPECTED = "a @stdlib, numpy-ts, scijs, mathjs or ml-matrix array (for others, see view and matrix)";

/** numpy-ts reuses an array's memory once the array is collected, so each shared `data` keeps its owner alive. */
const owners = new WeakMap<ScalarArray, object>();

function shareMemory(strided: ForeignView, owner: object): AnyMatrix {
  const shared = checkAnyMatrix({ ...strided, conj: false } as AnyMatrix, "x");
  shared.data = createSubarray(shared.data, 0);
  owners.set(shared.data, owner);
  return shared;
}

function copyValues({ nested, shape }: ForeignValues, dtype: AnyDType | undefined): AnyMatrix {
  const dense = matrix(nested as NestedInput<Scalar>, { dtype: dtype as AnyDType });
  return view(dense.data as ArrayOf<DType>, shape as number[], { dtype: dense.dtype as DType });
}

/**
 * Another library's array as a matrix. @stdlib, numpy-ts and scijs arrays share their memory, and `dtype`, if given,
 * must be theirs. mathjs and ml-matrix matrices are copied, into `dtype` if given.
 */
export function from<T extends AnyDType = DType>(x: object, options?: { dtype?: T | undefined }): Matrix<T> {
  if (arguments.length > 2) checkExtraArguments("from", 2, arguments);
  tracer?.abandon("from");
  const { dtype: requested } = checkKeys(options, ["dtype"]);
  const dtype = requested === undefined ? undefined : checkAnyDType(requested, "options.dtype");
  const object = checkObject(x, "x", EXPECTED);
  const foreign = readForeignArray(object);
  if (!foreign && typeof object.conj !== "boolean") throw createMismatchError("ARGUMENT", "x", EXPECTED, x);
  const result = !foreign
    ? checkAnyMatrix(x as AnyMatrix, "x")
    : "nested" in foreign
      ? copyValues(foreign, dtype)
      : shareMemory(foreign, x);
  if (dtype && result.dtype !== dtype)
    throw createMismatchError("DTYPE", "x.dtype", `${dtype}, as asked`, result.dtype);
  return result as Matrix<T>;
}
