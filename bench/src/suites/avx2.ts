/** What a CPU without AVX-512 gets, on any CPU that has AVX2. */
import { contest } from "../contest.ts";
import type { Suite } from "../measurement.ts";
import { ours } from "../ours.ts";
import { fmaLimit } from "../peers/addon.ts";
import { peers } from "../peers/blas.ts";
import { COMPLEX } from "../problem.ts";
import { PLAIN_AND_ADJOINT } from "../shapes.ts";
import { each } from "../targets.ts";

const avx2 = contest({
  id: "avx2",
  title: "The avx2 backend and OpenBLAS's Haswell kernels",
  chart: "ratios",
  // Keep float64 out: OpenBLAS 0.3.34's Haswell dgemm crashes on Zen 5 unless OPENBLAS_L2_SIZE understates the cache.
  dtypes: COMPLEX,
  shapes: PLAIN_AND_ADJOINT.filter((label) => label !== "2048"),
  entrants: [ours({ backend: "avx2" }), peers("gemm", { haswell: true }), fmaLimit(256)],
  ratios: { "vs OpenBLAS": ["gemmsmith", "gemm"] },
  targets: [each("avx2, vs OpenBLAS's Haswell kernels", "vs OpenBLAS", 0.95)],
});

export const suite: Suite = { needs: ["addon", "OpenBLAS"], measurements: [avx2] };
