/** The fold of the numerical contract: `alpha*sums + beta*old`, in its operation order. */
import { declareConst, declareVariable, emitIf } from "../../../ir/builder.ts";
import { all, type Bool, isNonzero, type Real, type Vec } from "../../../ir/values.ts";
import { fma, fnma, mul, splat } from "../../../ir/vector.ts";
import type { Parts } from "../../common/spans.ts";

/** alpha or beta, in every lane. */
export interface VectorFactor {
  re: Vec;
  im: Vec;
  complex: Bool;
  /** Whether the real part is the literal 1. */
  isRealPartOne: boolean;
}

export const splatFactor = (
  name: string,
  { re, im }: Record<"re" | "im", Real>,
  isComplexType: boolean,
): VectorFactor => ({
  re: declareConst(`${name}Res`, splat(re)),
  im: declareConst(`${name}Ims`, splat(im)),
  complex: declareConst(`${name}IsComplex`, all(isComplexType, isNonzero(im))),
  isRealPartOne: re.constant === 1,
});

export interface FoldFactors {
  alpha: VectorFactor;
  beta: VectorFactor;
  /** Whether beta is nonzero. */
  readsOld: Bool;
}

/** A factor whose imaginary part is zero multiplies as a real number. */
export function foldSums({ alpha, beta, readsOld }: FoldFactors, sums: Parts, old: () => Parts): Parts {
  const t = sums.map((part) => declareVariable("t", alpha.isRealPartOne ? part : mul(alpha.re, part)));
  const addImaginaryTerm = (factor: VectorFactor, [re, im]: Parts): void =>
    emitIf(im !== undefined && factor.complex, () => {
      t[0].set(fnma(factor.im, im, t[0]));
      t[1].set(fma(factor.im, re, t[1]));
    });
  addImaginaryTerm(alpha, sums);
  emitIf(readsOld, () => {
    const c = old();
    for (const [index, part] of t.entries()) part.set(fma(beta.re, c[index], part));
    addImaginaryTerm(beta, c);
  });
  return t;
}
