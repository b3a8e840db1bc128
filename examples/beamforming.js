// An adaptive (MVDR) beamformer in complex64: a covariance and a solve for each frequency channel, all in one batch.
import {
  abs,
  adjoint,
  createRandom,
  divide,
  exp,
  gram,
  linspace,
  matmul,
  mean,
  multiply,
  outer,
  reshape,
  slice,
} from "gemmsmith";
import { solve } from "gemmsmith/linalg";

const CHANNELS = 256;
const ANTENNAS = 8; // in a line, half a wavelength apart at the highest frequency
const SAMPLES = 200;
const TARGET = -20; // degrees
const JAMMER = { degrees: 35, amplitude: 30 }; // the noise has power 1

const dtype = "complex64";
const frequencies = linspace(0.75, 1, CHANNELS, { dtype });
const positions = linspace(0, ANTENNAS - 1, ANTENNAS, { dtype });

/** Returns the array's response to a source in this direction, with shape [channel, antenna, 1]. */
function computeSteering(degrees) {
  const phaseStep = { re: 0, im: Math.PI * Math.sin((degrees * Math.PI) / 180) };
  return reshape(exp(multiply(outer(frequencies, positions), phaseStep)), [CHANNELS, ANTENNAS, 1]);
}

// A recording of the jammer and the noise, while the target is silent. The first half trains, the second tests.
const random = createRandom(1);
const jamming = random.normal([1, 2 * SAMPLES], { dtype });
const noise = random.normal([CHANNELS, ANTENNAS, 2 * SAMPLES], { dtype });
const steering = computeSteering(TARGET);
const recording = matmul(computeSteering(JAMMER.degrees), jamming, { alpha: JAMMER.amplitude, bias: noise });
const [training, testing] = [0, SAMPLES].map((start) => slice(recording, null, null, [start, start + SAMPLES]));

// The weights that pass the target's direction with the least of all else are R^-1 s, up to scale.
const covariance = gram(adjoint(training), { alpha: 1 / SAMPLES });
const weights = solve(covariance, steering, { assume: "positive-definite" });

/** In decibels, the mean over the channels of a unit source's power in the beam, over that of the jammer and noise. */
function quality(w) {
  const computePower = (source) => {
    const amplitudes = abs(matmul(adjoint(w), source));
    return mean(multiply(amplitudes, amplitudes), { axis: [1, 2] });
  };
  return 10 * Math.log10(mean(divide(computePower(steering), computePower(testing))));
}

console.log(`steering alone: ${quality(steering).toFixed(1)} dB`);
console.log(`adaptive weights: ${quality(weights).toFixed(1)} dB`);
console.log(`the limit, with no jammer: ${(10 * Math.log10(ANTENNAS)).toFixed(1)} dB`);
