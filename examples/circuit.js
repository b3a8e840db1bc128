// Runs a quantum circuit on a state vector: each gate is one einsum, in place.
import { einsum, get, matrix, reshape, set, zeros } from "gemmsmith";

const QUBITS = "abcdefghijkl"; // a label, and an axis of length 2, for each
const state = zeros(new Array(QUBITS.length).fill(2), "complex128");
set(state, 1, ...new Array(QUBITS.length).fill(0));

function apply(rows, targets) {
  const gate = reshape(matrix(rows, { dtype: "complex128" }), new Array(2 * targets.length).fill(2));
  const after = [...QUBITS].map((qubit) => (targets.includes(qubit) ? qubit.toUpperCase() : qubit)).join("");
  einsum(`${targets.toUpperCase()}${targets},${QUBITS}->${after}`, gate, state, { out: state });
}

const HADAMARD = [
  [Math.SQRT1_2, Math.SQRT1_2],
  [Math.SQRT1_2, -Math.SQRT1_2],
];
const PHASE = [
  [1, 0],
  [0, { re: 0, im: 1 }],
];
const CNOT = [
  [1, 0, 0, 0],
  [0, 1, 0, 0],
  [0, 0, 0, 1],
  [0, 0, 1, 0],
];

// Entangles every qubit with the one in the middle, which leaves (|00...0> + i|11...1>) / sqrt(2).
apply(HADAMARD, "f");
for (const qubit of QUBITS.replace("f", "")) apply(CNOT, `f${qubit}`);
apply(PHASE, "l");

for (const bit of [0, 1]) {
  const bits = new Array(QUBITS.length).fill(bit);
  const { re, im } = get(state, ...bits);
  console.log(`|${bits.join("")}>: ${re.toFixed(6)} + ${im.toFixed(6)}i`);
}
