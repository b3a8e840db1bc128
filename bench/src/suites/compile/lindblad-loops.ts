/** Runge-Kutta steps of a master equation, in loops over interleaved row-major arrays that are allocated beforehand. */

/** The derivative of rho is g rho + rho adjoint(g) + jump rho adjoint(jump). */
export interface MasterEquation extends Record<"g" | "jump" | "rho", Float64Array> {
  n: number;
  timeStep: number;
}

/** c = a b, plus the old c if `accumulates`. */
function multiply(n: number, c: Float64Array, a: Float64Array, b: Float64Array, accumulates: boolean): void {
  for (let i = 0; i < n; i++) {
    for (let j = 0; j < n; j++) {
      const index = 2 * (i * n + j);
      let re = accumulates ? c[index] : 0;
      let im = accumulates ? c[index + 1] : 0;
      for (let p = 0, x = 2 * i * n, y = 2 * j; p < n; p++, x += 2, y += 2 * n) {
        re += a[x] * b[y] - a[x + 1] * b[y + 1];
        im += a[x] * b[y + 1] + a[x + 1] * b[y];
      }
      c[index] = re;
      c[index + 1] = im;
    }
  }
}

function computeAdjoint(n: number, a: Float64Array): Float64Array {
  return a.map((_, index) => {
    const [row, column] = [Math.floor(index / (2 * n)), (index >> 1) % n];
    return (index % 2 ? -1 : 1) * a[2 * (column * n + row) + (index % 2)];
  });
}

/** Returns a function that takes `stepCount` steps, and gives the density matrix. */
export function createIntegrator(equation: MasterEquation, stepCount: number): () => Float64Array[] {
  const { n, g, jump, timeStep } = equation;
  const [gAdjoint, jumpAdjoint, rho] = [computeAdjoint(n, g), computeAdjoint(n, jump), equation.rho.slice()];
  const [k1, k2, k3, k4, stage, product] = Array.from({ length: 6 }, () => new Float64Array(2 * n * n));
  const differentiate = (derivative: Float64Array, state: Float64Array): void => {
    multiply(n, derivative, g, state, false);
    multiply(n, derivative, state, gAdjoint, true);
    multiply(n, product, jump, state, false);
    multiply(n, derivative, product, jumpAdjoint, true);
  };
  const computeStage = (slope: Float64Array, time: number): Float64Array => {
    for (let i = 0; i < stage.length; i++) stage[i] = rho[i] + time * slope[i];
    return stage;
  };
  return () => {
    for (let step = 0; step < stepCount; step++) {
      differentiate(k1, rho);
      differentiate(k2, computeStage(k1, timeStep / 2));
      differentiate(k3, computeStage(k2, timeStep / 2));
      differentiate(k4, computeStage(k3, timeStep));
      for (let i = 0; i < rho.length; i++) rho[i] += (timeStep / 6) * (k1[i] + k4[i] + 2 * (k2[i] + k3[i]));
    }
    return [rho];
  };
}
