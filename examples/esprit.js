// ESPRIT: the directions of three sources, from a line of antennas. Two of them are well inside one beamwidth.
import {
  adjoint,
  angle,
  argsort,
  createRandom,
  exp,
  gram,
  linspace,
  map,
  matmul,
  matrix,
  multiply,
  outer,
  slice,
  take,
  toArray,
} from "gemmsmith";
import { eigh, eigvals, lstsq } from "gemmsmith/linalg";

const ANTENNAS = 16; // half a wavelength apart, which makes a beam about 7 degrees wide
const SAMPLES = 2000;
const SOURCES = [-35, 10, 13]; // degrees, each of power 1
const NOISE = 0.3;

const random = createRandom(1);
const phaseSteps = map(matrix(SOURCES), (degrees) => Math.PI * Math.sin((degrees * Math.PI) / 180));
const steering = exp(multiply(outer(linspace(0, ANTENNAS - 1, ANTENNAS), phaseSteps), { re: 0, im: 1 }));
const signals = random.normal([SOURCES.length, SAMPLES], { dtype: "complex128" });
const noise = multiply(random.normal([ANTENNAS, SAMPLES], { dtype: "complex128" }), NOISE);
const recording = matmul(steering, signals, { bias: noise });

// The covariance's leading eigenvectors span the sources' steering vectors.
const covariance = gram(adjoint(recording), { alpha: 1 / SAMPLES });
const { vectors } = eigh(covariance, { subset: [-SOURCES.length] });

// Moving along by one antenna maps that space to itself. The map is not Hermitian, and its eigenvalues are the phase steps.
const { x: shift } = lstsq(slice(vectors, [0, -1]), slice(vectors, [1]));
const estimates = map(angle(eigvals(shift)), (step) => (Math.asin(step / Math.PI) * 180) / Math.PI);
const directions = toArray(take(estimates, argsort(estimates)), { rank: 1 });

console.log(`directions in degrees: ${directions.map((degrees) => degrees.toFixed(2)).join(" ")}`);
