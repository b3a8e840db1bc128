import { readdirSync } from "node:fs";
import { join } from "node:path";
import { backends } from "gemmsmith";
import { describe, expect, test } from "vitest";
import { node, ROOT } from "./support/node.ts";
import { sample } from "./support/sampling.ts";

const numbersIn = (output) => output.match(/-?\d+\.\d+/g).map(Number);
/** The statistical examples' answers are from the same programs in NumPy. */
const near = (values, digits) => values.map((value) => expect.closeTo(value, digits));

const ANSWERS = {
  "beamforming.js": (output) => {
    const [plain, adaptive, best] = output.split("\n").map((line) => Number.parseFloat(line.split(": ")[1]));
    // With the jammer nulled, 8 antennas gain 9 dB over the noise. Estimating the covariance costs a little of that.
    expect(best).toBeCloseTo(10 * Math.log10(8), 1);
    expect(adaptive).toBeGreaterThan(best - 1);
    expect(adaptive).toBeLessThan(best);
    expect(plain).toBeLessThan(0);
  },
  "circuit.js": (output) => {
    expect(output.split(/\r?\n/)).toEqual([
      "|000000000000>: 0.707107 + 0.000000i",
      "|111111111111>: 0.000000 + 0.707107i",
    ]);
  },
  "embedding-search.js": (output) => {
    const [rows, size] = output.split("\n").map((line) => line.split(": ")[1]);
    expect(rows.trim()).toBe("12345 12346 12344 12347 12343 12348 12342 12349 12341 12350");
    expect(Number.parseInt(size, 10)).toBe(20_000 * 96 * 2);
  },
  "esprit.js": (output) => {
    const directions = output.split(": ")[1].split(" ").map(Number);
    expect(directions).toEqual([-35, 10, 13].map((degrees) => expect.closeTo(degrees, 1)));
  },
  "extended-kalman-filter.js": (output) => {
    const [deadReckoningError, error, expectedError] = numbersIn(output);
    expect(error).toBeLessThan(deadReckoningError / 5);
    expect(error / expectedError).toBeGreaterThan(0.5);
    expect(error / expectedError).toBeLessThan(2);
  },
  "gaussian-process.js": (output) => {
    expect(numbersIn(output)).toEqual(
      near(
        [
          0.909297, -0.958924, 0.989358, 0.650288, 0.927269, -0.922282, 0.991735, -0.00734, 0.037094, 0.044119,
          0.045544, 0.999968, 36.465886,
        ],
        5,
      ),
    );
  },
  "kalman-filter.js": (output) => {
    expect(numbersIn(output)).toEqual(
      near([20.0, -10.0, 1.0, -0.5, 19.802438, -10.111488, 0.949957, -0.523994, 0.233539, 0.192282], 5),
    );
  },
  "randomized-pca.js": (output) => {
    // The estimate, and then the same from the whole decomposition.
    expect(numbersIn(output)).toEqual(near([0.568071, 0.320537, 0.047857, 0.568071, 0.320537, 0.047857, 0.063535], 5));
  },
  "regulator.js": (output) => {
    // From SciPy's solve_continuous_are.
    expect(output.split(/\r?\n/)).toEqual([
      "poles without control: -4.6456 0.0000 0.0000 4.6456",
      "gain: -3.1623 -5.6172 -44.2219 -10.2343",
      "poles with control: -9.0999 -2.3365+0.9290i -2.3365-0.9290i -1.0784",
    ]);
  },
  "spin-chain.js": (output) => {
    // From the chain's exact solution, evaluated with NumPy.
    const [energy, entropy] = [-3.0133370916661355, 0.7578413629982874].map((value) => expect.closeTo(value, 10));
    const printed = output
      .trim()
      .split("\n")
      .map((line) => Number(line.split(": ")[1]));
    expect(printed).toEqual([energy, energy, entropy, entropy]);
  },
  "time-evolution.js": (output) => {
    const [height, , drift] = output.split("\n").map((line) => Number(line.split(": ")[1]));
    expect(height).toBeCloseTo(20 * Math.cos(1.2), 10);
    expect(drift).toBeLessThan(1e-12);
  },
};

test("every example has a known answer", () => {
  expect(readdirSync(join(ROOT, "examples")).filter((name) => name.endsWith(".js"))).toEqual(Object.keys(ANSWERS));
});

describe.each(Object.keys(ANSWERS))("%s", (name) => {
  const turn = Object.keys(ANSWERS).indexOf(name);
  test.each(sample(backends(), turn))("on $name", async ({ name: backend }) => {
    ANSWERS[name](await node([join(ROOT, "examples", name)], { GEMMSMITH_BACKEND: backend }));
  });
});
