// Evolves a spin in a magnetic field by the propagator U = exp(-iHt), on planar complex data.
import {
  abs,
  adjoint,
  diagonal,
  eye,
  fromFunction,
  linspace,
  matmul,
  max,
  multiply,
  slice,
  subtract,
  sum,
  zeros,
} from "gemmsmith";
import { expm } from "gemmsmith/linalg";

const N = 41; // the states of spin 20
const TIME = 1.2;

/** -iHt, for H = (Sx + Sy) / sqrt(2): a field of unit strength at right angles to the spin's starting direction. */
function generator(time) {
  const g = zeros([N, N], "complex128", { planar: true });
  const couplings = fromFunction([N - 1], (i) => time * Math.sqrt(((i + 1) * (N - 1 - i)) / 8));
  multiply(couplings, { re: -1, im: -1 }, { out: diagonal(g, 1) });
  multiply(couplings, { re: 1, im: -1 }, { out: diagonal(g, -1) });
  return g;
}

const spin = (N - 1) / 2;
const u = expm(generator(TIME));

// The spin starts pointing up, in state 0, so its state now is U's first column.
const moduli = abs(slice(u, null, 0));
const heights = linspace(spin, -spin, N);
const height = sum(multiply(heights, multiply(moduli, moduli)));
const drift = max(abs(subtract(matmul(adjoint(u), u), eye(N))));

console.log(`<Sz> at t = ${TIME}: ${height.toFixed(12)}`);
console.log(`Larmor precession predicts: ${(spin * Math.cos(TIME)).toFixed(12)}`);
console.log(`largest departure from unitarity: ${drift.toExponential(1)}`);
