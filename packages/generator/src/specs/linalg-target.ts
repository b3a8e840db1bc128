import { type IsaName, isas } from "../isa/index.ts";
import { type DType, dtypes } from "./dtypes.ts";
import { createTarget, type Target } from "./target.ts";

/** An ISA and an element type. */
export interface LinalgTarget extends Target {
  dtype: DType;
  parts: 1 | 2;
}

/** The annotation keeps the native ISAs out of `gemmsmith/compile`. */
export const linalgTargets: LinalgTarget[] = /* @__PURE__ */ listLinalgTargets();

function listLinalgTargets(): LinalgTarget[] {
  return (Object.keys(isas) as IsaName[]).flatMap((backend) =>
    (Object.keys(dtypes) as DType[]).map((dtype) => {
      const { precision, parts } = dtypes[dtype];
      return { ...createTarget(backend, precision), dtype, parts };
    }),
  );
}

/** Memoises `build` by target, so that all callers share the functions that it defines. */
export function memoizePerTarget<T>(build: (target: LinalgTarget) => T): (target: LinalgTarget) => T {
  const built = new WeakMap<LinalgTarget, T>();
  return (target) => {
    if (!built.has(target)) built.set(target, build(target));
    return built.get(target) as T;
  };
}
