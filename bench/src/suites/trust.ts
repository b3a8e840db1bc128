/** What it costs to be sure: least squares, pivoted QR and the condition estimate, on one thread through the public API. */
import type { QrOptions } from "../../../packages/linalg/src/index.ts";
import { type Linalg, loadBuild, type Matrix } from "../library.ts";
import { checkAgreement, diagonalOf } from "../linalg/checks.ts";
import { ours } from "../linalg/ours.ts";
import { createTask, type Task } from "../linalg/task.ts";
import type { Options, Runner, Suite } from "../measurement.ts";
import { LAPACK, type Lapack, lapacks } from "../peers/lapack.ts";
import { DTYPES, isComplex, partsOf, type Reals, randomStream, realsFor } from "../problem.ts";
import { table } from "../table.ts";
import { each } from "../targets.ts";

const build = await loadBuild();
const { main } = build;
const linalg = build.linalg as Linalg & { lstsq(a: Matrix, b: Matrix, options: object): { x: Matrix } };

const rules = { turn: 0.02, fewestRounds: 3 };

const optionsFor = ({ backends: [backend] }: Options) => ({ engine: main.createEngine({ backend, threads: 1 }) });
const matricesOf = ({ dtype, m, n, inputs }: Task): Matrix[] => inputs.map(({ a }) => main.view(a, [m, n], { dtype }));

/** It takes the operands in turn, and its first answer must agree with the first runner's. */
function agreeing<Operand>(
  task: Task,
  name: string,
  operands: Operand[],
  call: (each: Operand) => () => ArrayLike<number>,
): Runner {
  let calls = 0;
  return {
    name,
    run: () => call(operands[calls++ % operands.length]),
    check: (read: () => ArrayLike<number>) => checkAgreement(task, name, read()),
  };
}

const leastSquares = table({
  id: "trust-lstsq",
  title: "lstsq with full rank, beside qr and a triangular solve",
  dtypes: DTYPES,
  labels: ["100x5", "1000x10", "100000x10", "1000x50", "20000x50", "1000x100", "1024x256", "4000x400"],
  enter(dtype, label, input) {
    const [task, options] = [createTask(dtype, `qr ${label}`), optionsFor(input)];
    const b = main.view(realsFor(dtype, partsOf(dtype) * task.m).map(randomStream(1)), [task.m], { dtype });
    const upper = { ...options, assume: "upper" as const };
    const byQr = (a: Matrix): Matrix => {
      const { q, r } = linalg.qr(a, options);
      return linalg.solve(r, options.engine.matmul(main.adjoint(q), b), upper);
    };
    const ways = { lstsq: (a: Matrix) => linalg.lstsq(a, b, options).x, "qr and solve": byQr };
    return Object.entries(ways).map(([name, solve]) =>
      agreeing(task, name, matricesOf(task), (a) => {
        const x = solve(a);
        return () => x.data;
      }),
    );
  },
  rules,
  ratios: { "vs qr and solve": ["lstsq", "qr and solve"] },
  targets: [each("lstsq of a tall matrix, vs qr and a triangular solve", "vs qr and solve", 1 / 1.2)],
});

/** The first pivot and the logarithm of the determinant, which all right answers share, however near ties fall. */
const sizesOnDiagonal = (task: Task, r: ArrayLike<number>): number[] => [
  diagonalOf(task, r).reduce((sum, x) => sum + (x === 0 ? 0 : Math.log(Math.abs(x))), 0),
  Math.abs(r[0]),
];

/** LAPACK gets its own layout for nothing, and pays only to copy the input into an array that it reuses. */
function geqp3(task: Task, { name, bind }: Lapack, formsQ: boolean): Runner {
  const { dtype, m, n } = task;
  const elements = (count: number): Reals => realsFor(dtype, partsOf(dtype) * count);
  const byColumns = matricesOf(task).map(
    (a) => main.copy(main.transpose(a), { out: main.zeros([n, m], dtype) }).data as Reals,
  );
  const [a, r, scales, length] = [elements(m * n), elements(n * n), elements(n), 256 * (m + n)];
  const [columns, work, info] = [new Int32Array(n), elements(length), new Int32Array(1)];
  const realWork = isComplex(dtype) ? [realsFor(dtype, 2 * n)] : [];
  const steps = [
    bind(dtype, "geqp3", [m, n, a, m, columns, scales, work, length, ...realWork, info]),
    bind(dtype, "lacpy", ["U", n, n, a, m, r, n]),
    ...(formsQ ? [bind(dtype, isComplex(dtype) ? "ungqr" : "orgqr", [m, n, n, a, m, scales, work, length, info])] : []),
  ];
  const runner = agreeing(task, name, byColumns, (input) => {
    a.set(input);
    columns.fill(0);
    for (const step of steps) step();
    return () => sizesOnDiagonal(task, r);
  });
  return { ...runner, team: "LAPACK" };
}

const pivoted = table({
  id: "trust-pivoted-qr",
  title: "Pivoted QR beside geqp3: r alone, and with q by ungqr",
  dtypes: DTYPES,
  labels: ["r", "qr"].flatMap((mode) =>
    ["32", "64", "128", "256", "512", "1024", "256x64", "1024x256"].map((shape) => `${mode} ${shape}`),
  ),
  enter(dtype, label, input) {
    const [mode, shape] = label.split(" ");
    const [task, options] = [
      createTask(dtype, `qr ${shape}`),
      { ...optionsFor(input), pivot: true as const, mode: mode as QrOptions["mode"] },
    ];
    const own = agreeing(task, "gemmsmith", matricesOf(task), (a) => {
      const { r } = linalg.qr(a, options);
      return () => sizesOnDiagonal(task, r.data);
    });
    return [own, ...lapacks().map((library) => geqp3(task, library, mode === "qr"))];
  },
  rules,
  ratios: { "vs LAPACK": ["gemmsmith", "LAPACK"] },
  targets: [each("Pivoted QR, vs LAPACK", "vs LAPACK", 0.9)],
});

const estimate = table({
  id: "trust-rcond",
  title: "solve with the option rcond, beside solve without it",
  dtypes: DTYPES,
  labels: ["200", "256", "400", "1000"],
  enter(dtype, label, input) {
    const [task, options] = [createTask(dtype, `solve-1 ${label}`), { ...optionsFor(input), rcond: 1e-30 }];
    const b = main.view(task.inputs[0].b, [task.n], { dtype });
    const checked = agreeing(task, "with rcond", matricesOf(task), (a) => {
      const x = linalg.solve(a, b, options);
      return () => x.data;
    });
    return [checked, ours(task, { name: "solve", backend: input.backends[0] })];
  },
  rules,
  ratios: { "vs solve": ["with rcond", "solve"] },
  targets: [each("solve with a condition estimate from n = 200, vs without", "vs solve", 1 / 1.3)],
});

export const suite: Suite = { needs: LAPACK, measurements: [leastSquares, pivoted, estimate] };
