// Finds the ground state of an XX spin chain, and how entangled its two halves are.
import { fromFunction, get, gram, map, multiply, set, slice, subtract, sum, zeros } from "gemmsmith";
import { eigh, eigvalsh, svdvals } from "gemmsmith/linalg";

const SPINS = 10;
const HALF = SPINS / 2;
const TWIST = 0.3; // A phase on each exchange makes H complex. On an open chain it changes neither answer.

const upTo = (count) => Array.from({ length: count }, (_, i) => i);
const entropyOf = (probabilities) => sum(map(probabilities, (p) => (p > 0 ? -p * Math.log(p) : 0)));

// A state is a number whose bits are the spins. The ground state lies among those with as many up as down.
const states = upTo(2 ** SPINS).filter((state) => upTo(SPINS).filter((i) => (state >> i) & 1).length === HALF);
const places = new Map(states.map((state, place) => [state, place]));

// H exchanges neighbours that differ. Moving an up spin to the next site raises the state's number, so these entries
// are the lower triangle, which is all that eigh needs.
const h = zeros([states.length, states.length], "complex128");
for (const [column, state] of states.entries()) {
  for (const i of upTo(SPINS - 1).filter((i) => ((state >> i) & 3) === 1)) {
    set(h, { re: Math.cos(TWIST) / 2, im: Math.sin(TWIST) / 2 }, places.get(state ^ (3 << i)), column);
  }
}
const { values, vectors } = eigh(h, { triangle: "lower" });

// With a row for each state of one half and a column for each of the other, the singular values are Schmidt's.
const ground = slice(vectors, null, 0);
const amplitude = (state) => (places.has(state) ? get(ground, places.get(state)) : 0);
const schmidt = svdvals(
  fromFunction([2 ** HALF, 2 ** HALF], (left, right) => amplitude((left << HALF) | right), "complex128"),
);
const entropy = entropyOf(multiply(schmidt, schmidt));

// The chain is a gas of free fermions in standing waves, which gives both answers by another road.
const wavenumber = (k) => (Math.PI * (k + 1)) / (SPINS + 1);
const waves = fromFunction([HALF, HALF], (k, site) => Math.sin(wavenumber(k) * (site + 1)));
const fillings = eigvalsh(gram(waves, { alpha: 2 / (SPINS + 1) }));

console.log(`ground energy: ${get(values, 0).toFixed(12)}`);
console.log(`free fermions predict: ${sum(fromFunction([HALF], (k) => -Math.cos(wavenumber(k)))).toFixed(12)}`);
console.log(`entanglement entropy: ${entropy.toFixed(12)}`);
console.log(`free fermions predict: ${(entropyOf(fillings) + entropyOf(subtract(1, fillings))).toFixed(12)}`);
