// A linear-quadratic regulator that balances a pendulum on a cart. An ordered Schur form solves its Riccati equation.
import { add, block, eye, matmul, matrix, multiply, slice, toArray, transpose } from "gemmsmith";
import { eigvals, schur, solve, solveSylvester } from "gemmsmith/linalg";

const [CART, BOB, LENGTH, GRAVITY] = [1, 0.1, 0.5, 9.81]; // kg, kg, m and m/s^2
const EFFORT = 0.1; // the cost of a squared newton, where each squared state costs 1

// Near upright, x' = a x + b u. The state is the cart's position and velocity, then the pendulum's angle and its rate.
const a = matrix([
  [0, 1, 0, 0],
  [0, 0, (-BOB * GRAVITY) / CART, 0],
  [0, 0, 0, 1],
  [0, 0, ((CART + BOB) * GRAVITY) / (CART * LENGTH), 0],
]);
const b = matrix([[0], [1 / CART], [0], [-1 / (CART * LENGTH)]]);

/** Returns the stabilising p with a' p + p a - p g p + q = 0, for symmetric g and q. */
export function solveRiccati(a, g, q) {
  // Laub's method: the stable invariant subspace of the Hamiltonian matrix is the graph of p.
  const n = a.shape[0];
  const first = [0, n];
  const second = [n, 2 * n];
  const negate = (x) => multiply(x, -1);
  const hamiltonian = block([
    [a, negate(g)],
    [negate(q), negate(transpose(a))],
  ]);

  const { z, count } = schur(hamiltonian, { sort: ({ re }) => re < 0 });
  if (count !== n) throw new Error("no feedback can stabilise this system");
  // p times the upper half of those columns is their lower half, and p is symmetric.
  let p = solve(transpose(slice(z, first, first)), transpose(slice(z, second, first)));

  // Newton's method refines p. Each step solves a Lyapunov equation whose right-hand side is minus the residual.
  for (let step = 0; step < 2; step++) {
    const closedLoop = matmul(g, p, { alpha: -1, bias: a });
    const residual = matmul(transpose(a), p, { bias: matmul(p, closedLoop, { bias: q }) });
    const refined = add(p, solveSylvester(transpose(closedLoop), closedLoop, negate(residual)));
    p = multiply(add(refined, transpose(refined)), 0.5);
  }
  return p;
}

const p = solveRiccati(a, matmul(b, transpose(b), { alpha: 1 / EFFORT }), eye(a.shape[0], "float64"));
const gain = matmul(transpose(b), p, { alpha: 1 / EFFORT }); // u = -gain x

function poles(system) {
  const sorted = toArray(eigvals(system), { rank: 1 }).sort((x, y) => x.re - y.re || y.im - x.im);
  return sorted.map(({ re, im }) => re.toFixed(4) + (im ? `${im > 0 ? "+" : ""}${im.toFixed(4)}i` : "")).join(" ");
}

console.log(`poles without control: ${poles(a)}`);
console.log(`gain: ${Array.from(gain.data, (x) => x.toFixed(4)).join(" ")}`);
console.log(`poles with control: ${poles(matmul(b, gain, { alpha: -1, bias: a }))}`);
