// Prints, as JSON, the outcome of each kind of call whose result is an immutable ArrayBuffer. Its argument is a backend.
import { add, copy, createEngine, eye, view, zeros } from "gemmsmith";
import { cholesky, inv, solve } from "gemmsmith/linalg";

const engine = createEngine({ backend: process.argv[2] });
const makeImmutable = (array) => new Float64Array(array.buffer.transferToImmutable());

/** Each writes `out`, an n x n matrix of `a`'s type. */
const calls = {
  matmul: (a, out) => engine.matmul(a, a, { out }),
  gemm: (a, out) => engine.gemm(a, a, out),
  matmulAsync: (a, out) => engine.matmulAsync(a, a, { out }),
  plan: (a, out) => engine.plan(a, a, out).run(a.data, a.data, out.data),
  einsum: (a, out) => engine.einsum("ij,jk->ik", a, a, { out }),
  gram: (a, out) => engine.gram(a, { out }),
  copy: (a, out) => copy(a, { out }),
  add: (a, out) => add(a, a, { out }),
  solve: (a, out) => solve(a, a, { out, engine }),
  inv: (a, out) => inv(a, { out, engine }),
  cholesky: (a, out) => cholesky(a, { out, engine }),
};

const writes = {};
for (const n of [2, 40]) {
  for (const dtype of ["float64", "complex128"]) {
    for (const [name, call] of Object.entries(calls)) {
      // A complex result is planar, with only its imaginary parts immutable. `plan` takes those differently.
      const isComplex = dtype === "complex128";
      if (isComplex && name === "plan") continue;
      const createOutput = (array) => view(isComplex ? { re: zeros([n * n]).data, im: array } : array, [n, n]);
      const a = eye(n, dtype);
      // Repeated calls take a cached path, which skips most checks.
      for (let count = 0; count < 3; count++) await call(a, createOutput(new Float64Array(n * n)));
      const array = makeImmutable(new Float64Array(n * n).fill(5));
      const error = await Promise.try(call, a, createOutput(array)).then(
        () => "none",
        (thrown) => thrown.name,
      );
      writes[`${name} ${dtype} ${n}`] = { error, isUnchanged: array.every((value) => value === 5) };
    }
  }
}

const input = view(makeImmutable(Float64Array.of(1, 2, 3, 4)), [2, 2]);
console.log(JSON.stringify({ writes, product: [...engine.matmul(input, input).data] }));
