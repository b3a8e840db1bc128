/** `npm start`: a checked complex product on each backend that runs here. */
import { timeChecked } from "./contest.ts";
import { gemmsmith, matricesOf } from "./library.ts";
import { createProblem } from "./problem.ts";
import { median } from "./race.ts";

const SIZE = "384";

console.log(`adjoint(A) * B, ${SIZE} x ${SIZE}, on one thread; every result is checked\n`);
for (const { name, rounding } of gemmsmith.backends()) {
  const engine = gemmsmith.createEngine({ backend: name, threads: 1 });
  const speeds: string[] = [];
  for (const dtype of ["complex128", "complex64"] as const) {
    const problem = createProblem(dtype, `${SIZE}:HN`);
    const matrices = matricesOf(problem);
    const [seconds] = await timeChecked(problem, [{ name, run: () => engine.gemm(...matrices) }], { budget: 0.3 });
    speeds.push(`${dtype} ${(problem.flops / median(seconds) / 1e9).toFixed(1).padStart(6)} GFLOP/s`);
  }
  console.log(`${name.padEnd(13)} ${rounding.padEnd(8)} ${speeds.join("    ")}`);
}
console.log("\nTo race OpenBLAS, BLIS and MKL: npm run bench");
