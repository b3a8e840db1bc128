/** gram beside the whole product, and beside the peers' herk and syrk, which leave the other triangle undone. */
import { gemmsmith } from "../library.ts";
import type { Row, Runner, Suite } from "../measurement.ts";
import { LAPACK, lapacks } from "../peers/lapack.ts";
import { DTYPES, type DType, isComplex, partsOf, unitRoundoff } from "../problem.ts";
import { table } from "../table.ts";
import { each, mean } from "../targets.ts";
import { engineOn, randomTensor, type Tensor } from "./tensors/cases.ts";

/** A label is the operand's rows and columns. */
function runners(dtype: DType, label: string, backend: string | undefined): Runner[] {
  const [k, n] = label.split("x").map(Number);
  const { gram, gemm } = engineOn(backend);
  const [a, out] = [randomTensor(dtype, [k, n]), randomTensor(dtype, [n, n])];
  const adjoint = gemmsmith.adjoint(a);
  const requested = gemm(adjoint, a, randomTensor(dtype, [n, n])).data;
  const check = (name: string) => (): void => {
    const isRight = (value: number, at: number): boolean => {
      const entry = Math.floor(at / partsOf(dtype));
      return entry % n > entry / n || Math.abs(value - requested[at]) <= 64 * unitRoundoff(dtype) * (k + 8);
    };
    if (!out.data.every(isRight)) throw new Error(`${name} gave a wrong ${dtype} ${label} Gram matrix`);
    out.data.fill(1e6);
  };
  const [one, zero] = [1, 0].map((value) => a.data.slice(0, 1).fill(value));
  // By columns, the operand is its own transpose and the result its own conjugate, whose upper triangle is our lower.
  const peers = lapacks().map(({ name, bind }) => {
    const run = bind(dtype, isComplex(dtype) ? "herk" : "syrk", ["U", "N", n, k, one, a.data, n, zero, out.data, n]);
    return { name, team: "BLAS", run, check: check(name) };
  });
  return [
    { name: "gram", run: (): Tensor => gram(a, { out }), check: check("gram") },
    { name: "gemm", run: () => gemm(adjoint, a, out), check: check("gemm") },
    ...peers,
  ];
}

const isWide = ({ label }: Row): boolean => Number(label.split("x")[1]) >= 500;

const gram = table({
  id: "gram",
  title: "Gram matrices beside the whole product, and beside herk and syrk",
  chart: "ratios",
  dtypes: DTYPES,
  labels: ["64x16", "2000x64", "200x200", "500x500", "3000x500", "256x1000", "1024x1024", "2000x2000"],
  enter: (dtype, label, { backends }) => runners(dtype, label, backends[0]),
  ratios: { "vs gemm": ["gram", "gemm"], "vs BLAS": ["gram", "BLAS"] },
  targets: [
    each("gram from 500 columns, vs the whole product", "vs gemm", 1.6, isWide),
    mean("gram, vs the faster peer's herk or syrk", "vs BLAS", 1),
  ],
});

export const suite: Suite = { needs: [...LAPACK], measurements: [gram] };
