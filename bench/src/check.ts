import {
  isComplex,
  isConjugated,
  type Operand,
  type Problem,
  type Reals,
  randomStream,
  spacingOf,
  stridesOf,
  unitRoundoff,
} from "./problem.ts";

/** Multiplies each matrix of a batch by its own vector. Vectors are interleaved complex, whatever the type. */
function apply({ dtype, batch }: Problem, operand: Operand, height: number, x: Float64Array): Float64Array {
  const { data, op, size } = operand;
  const complex = isComplex(dtype);
  const [element, imaginary] = spacingOf(dtype, operand);
  const [down, across] = stridesOf(operand);
  const width = x.length / 2 / batch;
  const sign = isConjugated(op) ? -1 : 1;
  const y = new Float64Array(2 * height * batch);
  for (let item = 0; item < batch; item++) {
    for (let row = 0; row < height; row++) {
      const to = 2 * (item * height + row);
      for (let column = 0; column < width; column++) {
        const at = element * (item * size + row * down + column * across);
        const from = 2 * (item * width + column);
        const im = complex ? sign * data[at + imaginary] : 0;
        y[to] += data[at] * x[from] - im * x[from + 1];
        y[to + 1] += data[at] * x[from + 1] + im * x[from];
      }
    }
  }
  return y;
}

/** What C x should be after one product, from the operands as they are now. */
function expectation(problem: Problem, x: Float64Array): Float64Array {
  const { m, k, a, b, c, alpha = 1, beta, bias } = problem;
  const { re, im } = typeof alpha === "number" ? { re: alpha, im: 0 } : alpha;
  const sums = apply(problem, a, m, apply(problem, b, k, x));
  const old = beta && apply(problem, c, m, x);
  const added = bias && apply(problem, { ...bias, ld: 0 }, m, x);
  return sums.map((sum, at) => {
    const scaled = re * sum + im * (at % 2 ? sums[at - 1] : -sums[at + 1]);
    return scaled + (old ? beta * old[at] : 0) + (added ? added[at] : 0);
  });
}

/**
 * Freivalds' check, for operands of magnitude about 1: compares C x with A (B x) for a vector of random signs.
 * It costs O(n^2), and unlike sampling it sees every entry of C.
 */
export function createCheck(problem: Problem): (who: string, result: Reals) => void {
  const { dtype, m, n, k, batch, c } = problem;
  const random = randomStream(4);
  const x = new Float64Array(2 * n * batch);
  for (let at = 0; at < x.length; at += 2) x[at] = Math.sign(random());
  const expected = expectation(problem, x);
  // Rounding errors add like a random walk. The factor leaves room for Strassen over 3M; n, for this check's own sums.
  const tolerance = 64 * (unitRoundoff(dtype) * (k + 8) + 2 ** -53 * n * Math.sqrt(k)) * Math.sqrt(n);
  return (who, result) => {
    const actual = apply(problem, { ...c, data: result }, m, x);
    const wrong = actual.findIndex((value, index) => !(Math.abs(value - expected[index]) <= tolerance));
    if (wrong >= 0) throw new Error(`${who} gave a wrong ${dtype} ${problem.label} product, in row ${wrong >> 1}`);
  };
}
