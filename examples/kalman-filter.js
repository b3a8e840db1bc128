// Tracks a target that moves in a plane, from noisy measurements of its position: a Kalman filter.
import {
  add,
  diag,
  eye,
  format,
  fromFunction,
  matmul,
  matrix,
  norm,
  slice,
  subtract,
  trace,
  transpose,
  zeros,
} from "gemmsmith";
import { compile } from "gemmsmith/compile";
import { solve } from "gemmsmith/linalg";

const STEPS = 200;
const DT = 0.1;
const NOISE = 0.5; // the standard deviation of a measurement

let seed = 1;
function uniform() {
  seed = (seed * 48271) % 2147483647;
  return seed / 2147483647;
}
const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());

// The state is (x, y, vx, vy), and the velocity changes slowly.
const F = matrix([
  [1, 0, DT, 0],
  [0, 1, 0, DT],
  [0, 0, 1, 0],
  [0, 0, 0, 1],
]);
const H = slice(eye(4), [0, 2]);
const Q = diag(matrix([0, 0, 1e-4, 1e-4]));
const R = diag(matrix([NOISE ** 2, NOISE ** 2]));

function predict({ x, P }) {
  return { x: matmul(F, x), P: add(matmul(matmul(F, P), transpose(F)), Q) };
}

function update({ x, P }, z) {
  const HP = matmul(H, P);
  const S = add(matmul(HP, transpose(H)), R);
  const K = transpose(solve(S, HP, { assume: "positive-definite" }));
  return { x: add(x, matmul(K, subtract(z, matmul(H, x)))), P: subtract(P, matmul(K, HP)) };
}

// The step's fourteen matrix operations become one WebAssembly call.
const filterStep = compile((estimate, z) => update(predict(estimate), z));

let truth = matrix([0, 0, 1, -0.5]);
let estimate = { x: zeros([4]), P: diag(matrix([10, 10, 10, 10])) };
for (let step = 0; step < STEPS; step++) {
  truth = matmul(F, truth);
  const z = add(
    matmul(H, truth),
    fromFunction([2], () => NOISE * normal()),
  );
  estimate = filterStep(estimate, z);
}

console.log(`true state: ${format(truth, { precision: 6 })}`);
console.log(`estimate: ${format(estimate.x, { precision: 6 })}`);
console.log(`error: ${norm(subtract(estimate.x, truth)).toFixed(6)}`);
console.log(`the error that the filter expects: ${Math.sqrt(trace(estimate.P)).toFixed(6)}`);
