/** Small programs written as in NumPy, each with the same program in typed-array loops. */
import { type Library, loadBuild, type Matrix } from "../../library.ts";
import { ownModule } from "../../peers/own-module.ts";
import { randomStream } from "../../problem.ts";
import { createModel } from "../programs/kalman.ts";

type BinaryFunction = (a: Matrix, b: Matrix | number, options?: { out?: Matrix }) => Matrix;
const { main, linalg } = await loadBuild();
const { add, subtract, multiply, matmul, transpose, adjoint, view, zeros } = main as Library &
  Record<"add" | "subtract" | "multiply" | "matmul", BinaryFunction>;

/** The steps in one run, which is one call of `scan`. */
export const STEP_COUNT = 256;

/** A recurrence. */
export interface Program {
  /** Returns a new initial state. */
  createState(): Matrix[];
  /** The steps' inputs, each stacked along a first axis. */
  stackedInputs: Matrix[];
  /** The same, by step. */
  inputs: Matrix[][];
  /** Returns the next state. It writes that, and nothing else, through `out`. */
  step(state: Matrix[], input: Matrix[], out?: Matrix[]): Matrix[];
  /** Returns a function that runs every step in loops, and gives the final state. */
  createLoops(): Promise<() => Float64Array[]>;
}

function createInputs(dtype: "float64" | "complex128", stepCount: number, ...sequences: [Float64Array[], number[]][]) {
  return {
    stackedInputs: sequences.map(([arrays, shape]) =>
      view(Float64Array.from(arrays.flatMap((array) => [...array])), [stepCount, ...shape], { dtype }),
    ),
    inputs: Array.from({ length: stepCount }, (_, step) =>
      sequences.map(([arrays, shape]) => view(arrays[step], shape, { dtype })),
    ),
  };
}

const POSITIVE_DEFINITE = { assume: "positive-definite" } as const;

const loadKalmanLoops = () =>
  ownModule<typeof import("../programs/kalman-loops.ts")>(new URL("../programs/kalman-loops.ts", import.meta.url));

export function createKalman(n: number, stepCount = STEP_COUNT): Program {
  const model = createModel(n, stepCount);
  const { m } = model;
  const [f, h, q, r] = [view(model.f, [n, n]), view(model.h, [m, n]), view(model.q, [n, n]), view(model.r, [m, m])];
  const u = view(model.u, [n]);
  return {
    createState: () => [zeros([n], "float64"), zeros([n, n], "float64")],
    ...createInputs("float64", stepCount, [model.observations, [m]]),
    step([x, p], [z], out) {
      const xPrior = add(matmul(f, x), u);
      const pPrior = add(matmul(matmul(f, p), transpose(f)), q);
      const hp = matmul(h, pPrior);
      const gain = transpose(linalg.solve(add(matmul(hp, transpose(h)), r), hp, POSITIVE_DEFINITE));
      return [
        add(xPrior, matmul(gain, subtract(z, matmul(h, xPrior))), { out: out?.[0] }),
        subtract(pPrior, matmul(gain, hp), { out: out?.[1] }),
      ];
    },
    createLoops: async () => (await loadKalmanLoops()).createFilter(model),
  };
}

export function createRiccati(n: number): Program {
  const model = createModel(n);
  const { m } = model;
  const copyTransposed = (data: Float64Array, rows: number): Matrix =>
    main.copy(transpose(view(data, [rows, n])), { out: zeros([n, rows], "float64") });
  const [a, b, q, r] = [
    copyTransposed(model.f, n),
    copyTransposed(model.h, m),
    view(model.q, [n, n]),
    view(model.r, [m, m]),
  ];
  return {
    createState: () => [zeros([n, n], "float64")],
    ...createInputs("float64", STEP_COUNT),
    step([p], _, out) {
      const bp = matmul(transpose(b), p);
      const cross = matmul(bp, a);
      const gain = linalg.solve(add(r, matmul(bp, b)), cross, POSITIVE_DEFINITE);
      const prior = add(q, matmul(matmul(transpose(a), p), a));
      return [subtract(prior, matmul(transpose(gain), cross), { out: out?.[0] })];
    },
    createLoops: async () => (await loadKalmanLoops()).createRiccati(model, STEP_COUNT),
  };
}

/** Each step solves another system, with one right-hand side. */
export function createSolves(n: number): Program {
  const random = randomStream(n);
  const [matrices, sides] = [n * n, n].map((size) =>
    Array.from({ length: STEP_COUNT }, () => Float64Array.from({ length: 2 * size }, random)),
  );
  return {
    createState: () => [zeros([n], "complex128")],
    ...createInputs("complex128", STEP_COUNT, [matrices, [n, n]], [sides, [n]]),
    step: (_, [a, b], out) => [linalg.solve(a, b, { out: out?.[0] })],
    async createLoops() {
      const url = new URL("../../linalg/elimination.ts", import.meta.url);
      const { solve } = await ownModule<typeof import("../../linalg/elimination.ts")>(url);
      const [lu, x] = [new Float64Array(2 * n * n), new Float64Array(2 * n)];
      return () => {
        for (let step = 0; step < STEP_COUNT; step++) {
          lu.set(matrices[step]);
          x.set(sides[step]);
          solve(n, lu, x);
        }
        return [x];
      };
    },
  };
}

/** The classical Runge-Kutta method on a Lindblad equation. It preserves the trace, so the state stays bounded. */
export function createMasterEquation(n: number): Program {
  const random = randomStream(n);
  const viewSquare = (data: Float64Array): Matrix => view(data, [n, n], { dtype: "complex128" });
  const [jump, square] = [0, 1].map(() => viewSquare(Float64Array.from({ length: 2 * n * n }, random)));
  // The first term is -i times a Hamiltonian.
  const g = subtract(subtract(square, adjoint(square)), multiply(matmul(adjoint(jump), jump), 0.5));
  const rho = Float64Array.from({ length: 2 * n * n }, (_, index) => Number(index === 0));
  const timeStep = 0.01;
  const differentiate = (state: Matrix): Matrix =>
    add(add(matmul(g, state), matmul(state, adjoint(g))), matmul(matmul(jump, state), adjoint(jump)));
  return {
    createState: () => [viewSquare(rho.slice())],
    ...createInputs("complex128", STEP_COUNT),
    step([state], _, out) {
      const k1 = differentiate(state);
      const k2 = differentiate(add(state, multiply(k1, timeStep / 2)));
      const k3 = differentiate(add(state, multiply(k2, timeStep / 2)));
      const k4 = differentiate(add(state, multiply(k3, timeStep)));
      const slope = add(add(k1, k4), multiply(add(k2, k3), 2));
      return [add(state, multiply(slope, timeStep / 6), { out: out?.[0] })];
    },
    async createLoops() {
      const url = new URL("lindblad-loops.ts", import.meta.url);
      const { createIntegrator } = await ownModule<typeof import("./lindblad-loops.ts")>(url);
      const [gData, jumpData] = [g, jump].map(
        (matrix) => main.copy(matrix, { out: zeros([n, n], "complex128") }).data as Float64Array,
      );
      return createIntegrator({ n, timeStep, rho, g: gData, jump: jumpData }, STEP_COUNT);
    },
  };
}
