import * as blas from "@gemmsmith/runtime/blas";
import * as gemmsmith from "@gemmsmith/runtime/index";
import * as linalg from "../../../linalg/src/index.ts";

export type PublicFunction = (...args: unknown[]) => unknown;

export interface PublicCall {
  name: string;
  fn: PublicFunction;
  /** Valid arguments, one for each parameter. */
  args: unknown[];
}

const { createArena, createEngine, matrix, plan, zeros } = gemmsmith;

export const exportedFunctions = { ...gemmsmith, ...linalg, ...blas } as Record<string, PublicFunction>;

/** Returns a call of every public function and method. `convertMatrix` is applied to each matrix argument. */
export function createPublicCalls(convertMatrix = (m: gemmsmith.Matrix): gemmsmith.Matrix => m): PublicCall[] {
  const a = convertMatrix(
    matrix([
      [4, 1],
      [1, 3],
    ]),
  );
  const l = convertMatrix(linalg.cholesky(a));
  const factors = linalg.luFactor(a);
  const createOutput = (): gemmsmith.Matrix => convertMatrix(zeros([2, 2]));
  const calls: PublicCall[] = [];
  const addCalls = (names: string, args: unknown[], owner: object = exportedFunctions, prefix = ""): void => {
    for (const name of names.split(" ")) calls.push({ name: prefix + name, fn: owner[name], args });
  };

  for (const owner of [exportedFunctions, createEngine()]) {
    addCalls("gemm gemmAsync plan", [a, a, createOutput(), {}], owner);
    addCalls("matmul matmulAsync", [a, a, {}], owner);
    addCalls("tensordot", [a, a, 1, {}], owner);
    addCalls("einsum", ["ij,jk", a, a, {}], owner);
    addCalls("gram", [a, {}], owner);
    addCalls("prepack", [a, "a"], owner);
  }
  addCalls("transpose conj adjoint toRows", [a]);
  addCalls("abs real imag sum mean max min argmax argmin norm trace diag format copy toArray from", [a, {}]);
  addCalls("add subtract multiply divide solve lstsq", [a, a, {}]);
  addCalls("inv det slogdet rcond luFactor cholesky expm sqrtm logm eig eigvals schur", [a, {}]);
  addCalls("qr eigh eigvalsh svd svdvals pinv matrixRank nullSpace", [a, {}]);
  addCalls("luSolve", [{ ...factors, lu: convertMatrix(factors.lu) }, a, {}]);
  addCalls("choleskySolve", [l, a, {}]);
  addCalls("solveSylvester", [a, a, a, {}]);
  addCalls("exp log sqrt angle tril triu argsort", [a, {}]);
  addCalls("kron outer", [a, a, {}]);
  addCalls("stack", [[a, a], {}]);
  addCalls("block", [[[a, a]], {}]);
  addCalls("full", [[2], 3, "float64", {}]);
  addCalls("linspace", [0, 1, 3, {}]);
  addCalls("createRandom", [1]);
  addCalls("uniform normal", [[2], {}], gemmsmith.createRandom(1), "random.");
  addCalls("map", [a, Math.exp, {}]);
  addCalls("diagonal", [a, 1]);
  addCalls("get slice", [a, 0, 1]);
  addCalls("set", [createOutput(), 5, 0, 1]);
  addCalls("permute", [a, [1, 0]]);
  addCalls("reshape", [a, [4]]);
  addCalls("concatenate", [[a, a], 0, {}]);
  addCalls("take", [a, [1], 0, {}]);
  addCalls("fromFunction", [[2], Math.exp, "float64", {}]);
  addCalls("view", [a.data, [4], {}]);
  addCalls("matrix", [[1, 2], {}]);
  addCalls("zeros ones", [[2], "float64", {}]);
  addCalls("eye", [2, "float64", {}]);
  addCalls("pooled", [() => 1]);
  addCalls("backends stopThreads", []);
  addCalls("startThreads", [1]);
  addCalls("createEngine", [{}]);
  addCalls("createArena", [64]);
  addCalls("zeros", [[2], "complex64", { planar: true }], createArena(1024), "arena.");
  addCalls("copy", [a], createArena(1024), "arena.");
  addCalls("run", [a, a, createOutput(), {}], plan(a, a, createOutput()), "plan.");
  for (const name of Object.keys(blas)) {
    const x = "sc".includes(name[0]) ? new Float32Array(2) : new Float64Array(2);
    const product = ["no-transpose", "no-transpose", 1, 1, 1, 1];
    addCalls(name, ["row-major", ...product, x, 1, x, 1, 0, x, 1]);
    addCalls("ndarray", [...product, x, 1, 1, 0, x, 1, 1, 0, 0, x, 1, 1, 0], exportedFunctions[name], `${name}.`);
  }
  return calls;
}
