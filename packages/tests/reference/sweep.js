// A compact conformance sweep through the public API. It needs nothing from its host, so any engine can run it.
import { DTYPES, isComplex } from "./elements.js";
import { buildProblem, pick, randomFeatures, randomStream } from "./problems.js";
import { verify, verifyLattice } from "./verify.js";

function* specs(dtype) {
  const random = randomStream(DTYPES.indexOf(dtype));
  const spec = (m, n, k, values) => ({ dtype, m, n, k, ...randomFeatures(random, values) });
  // Every remainder of any tile, in both orientations.
  for (let edge = 1; edge <= 66; edge++) {
    yield spec(edge, 1 + (edge % 13), 1 + (edge % 9));
    yield spec(1 + (edge % 11), edge, 1 + (edge % 7));
  }
  for (const values of ["zeros", "special", "tiny"]) for (let i = 0; i < 4; i++) yield spec(5 + i, 9 - i, 3, values);
  yield spec(5, 7, 0);
  yield { ...spec(7, 5, 3, "special"), alpha: 0 };
  // Several panels, then shapes for the skinny route.
  yield spec(1, 1, 2500);
  yield spec(3, 5, 1100);
  yield spec(301, 2, 37);
  yield spec(2, 301, 37);
  yield spec(37, 35, 33);
  yield { dtype, m: 331, n: 203, k: 251, large: true };
  yield { ...spec(3, 4, 5), a: { batch: [2, 1] }, b: { batch: [3] } };
  yield { ...spec(6, 1, 9), b: { vector: true }, bias: undefined };
  for (const method of isComplex(dtype) ? ["1m", "3m", "strassen", "fastest"] : ["strassen", "fastest"]) {
    for (let i = 0; i < 6; i++) {
      const size = () => pick(random, [1, 2, 5, 8, 13, 17, 35]);
      yield { ...spec(size(), size(), size(), "integers"), method };
    }
  }
}

/** Checks one backend of `library` (the package's exports). Throws at the first wrong result. */
export function sweep(library, backend) {
  const engine = library.createEngine({ backend });
  const { rounding } = library.backends().find(({ name }) => name === backend);
  const routes = {};
  let products = 0;
  for (const dtype of DTYPES) {
    for (const spec of specs(dtype)) {
      const problem = buildProblem(spec);
      const { kc, route } = engine.plan(problem.a, problem.b, problem.c, problem.options);
      const contract = { rounding, kc, about: spec };
      if (spec.large) verifyLattice(problem, engine.gemm, contract);
      else verify(problem, { [backend]: engine.gemm }, contract);
      routes[route] = (routes[route] ?? 0) + 1;
      products++;
    }
  }
  return { backend, rounding, products, routes };
}
