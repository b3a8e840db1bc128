/** OpenBLAS, BLIS and MKL as contenders, each set to its best for this CPU. */
import { copyFileSync, existsSync } from "node:fs";
import { cpus } from "node:os";
import { timeChecked } from "../contest.ts";
import type { Contender, Entrant } from "../measurement.ts";
import { createProblem, type DType, isComplex, type Operand, type Problem, partsOf, stridesOf } from "../problem.ts";
import { median } from "../race.ts";
import { addon, hasFma, type Routine } from "./addon.ts";
import { isInstalled, PEERS, type PeerName } from "./install.ts";

/** What a suite needs to race all three. */
export const BLAS: PeerName[] = ["addon", "OpenBLAS", "BLIS", "MKL"];

interface Blas {
  name: string;
  file: string;
  description: string;
}

interface Setup {
  threads?: number;
  /** OpenBLAS alone, held to its AVX2 kernels. */
  haswell?: boolean;
}

const text = (file: string, symbol: string, argument = 0): string => addon().invoke(file, symbol, argument, 1);
const number = (file: string, symbol: string, argument = 0): number => addon().invoke(file, symbol, argument, 0);

function loadOpenBlas({ threads = 1, haswell }: Setup): Blas[] {
  const { file } = PEERS.OpenBLAS;
  if (haswell) process.env.OPENBLAS_CORETYPE = "Haswell";
  // Idle threads spin for 2^21 cycles: through a run of calls, but not through the rest between turns.
  Object.assign(process.env, { OPENBLAS_NUM_THREADS: threads, OPENBLAS_THREAD_TIMEOUT: 21 });
  const version = text(file, "openblas_get_config").split(" ")[1];
  return [{ name: "OpenBLAS", file, description: `${version}, ${text(file, "openblas_get_corename")} kernels` }];
}

/**
 * BLIS falls back to plain C on a CPU that it does not know, such as Zen 5, so its configuration is chosen for it.
 * Only the AVX2 ones have a path for small and skinny products, so one of those races beside the AVX-512 one.
 */
function loadBlis({ threads = 1 }: Setup): Blas[] {
  const avx2 = cpus()[0].model.includes("AMD") ? "zen3" : "haswell";
  const configurations = hasFma(512) ? ["skx", avx2] : hasFma(256) ? [avx2] : ["auto"];
  return configurations.map((configuration) => {
    // A library holds one configuration, and only another file loads as another library.
    const file = `${PEERS.BLIS.file}.${configuration}`;
    if (!existsSync(file)) copyFileSync(PEERS.BLIS.file, file);
    if (configuration !== "auto") process.env.BLIS_ARCH_TYPE = configuration;
    number(file, "bli_init");
    number(file, "bli_thread_set_num_threads", threads);
    const chosen = text(file, "bli_arch_string", number(file, "bli_arch_query_id"));
    return {
      name: `BLIS-${chosen}`,
      file,
      description: `${text(file, "bli_info_get_version_str")}, ${chosen} kernels`,
    };
  });
}

function loadMkl({ threads = 1 }: Setup): Blas[] {
  const { file } = PEERS.MKL;
  // KMP_BLOCKTIME is the milliseconds that idle threads spin.
  Object.assign(process.env, { MKL_THREADING_LAYER: threads > 1 ? "INTEL" : "SEQUENTIAL", KMP_BLOCKTIME: 1 });
  number(file, "MKL_Set_Num_Threads", threads);
  return [{ name: "MKL", file, description: addon().mklVersion(file, "MKL_Get_Version") }];
}

const LOADERS = { OpenBLAS: loadOpenBlas, BLIS: loadBlis, MKL: loadMkl };
let loaded: Blas[] | undefined;

/** The libraries read their settings once, so a suite's first setup holds for its whole process. */
export function loadBlas(setup: Setup): Blas[] {
  if (loaded) return loaded;
  // An inherited setting, such as OPENBLAS_CORETYPE, could hold a peer back unseen.
  for (const name of Object.keys(process.env))
    if (/^(OPENBLAS|GOTO|BLIS|MKL|OMP|KMP)_/.test(name)) delete process.env[name];
  const names = setup.haswell ? (["OpenBLAS"] as const) : (["OpenBLAS", "BLIS", "MKL"] as const);
  loaded = isInstalled("addon") ? names.filter(isInstalled).flatMap((name) => LOADERS[name](setup)) : [];
  return loaded;
}

export const describeLoadedPeers = (): string[] => loaded?.map((blas) => `${blas.name}: ${blas.description}`) ?? [];

const TYPES: DType[] = ["float32", "float64", "complex64", "complex128"];
/** CBLAS has no conjugate without a transpose, and `peers` leaves such shapes out. */
const TRANSPOSE = { N: 111, T: 112, H: 113, C: Number.NaN };

function bind({ file }: Blas, dtype: DType, routine: string, integers: number[]): Routine {
  const type = TYPES.indexOf(dtype);
  const kind = ["gemm", "gemv", "dot"].findIndex((name) => routine.startsWith(name));
  const padded = Int32Array.from({ length: 8 }, (_, index) => integers[index] ?? 0);
  return addon().bind(file, `cblas_${"sdcz"[type]}${routine}`, type, kind, padded);
}

function gemm(blas: Blas, { dtype, m, n, k, batch, a, b, c }: Problem, routine = "gemm"): () => void {
  const call = bind(blas, dtype, routine, [TRANSPOSE[a.op], TRANSPOSE[b.op], m, n, k, a.ld, b.ld, c.ld]);
  if (batch === 1) return () => call(a.data, b.data, c.data);
  const split = ({ data, size }: Operand, length = size * partsOf(dtype)) =>
    Array.from({ length: batch }, (_, item) => data.subarray(item * length, (item + 1) * length));
  const [as, bs, cs] = [split(a), split(b), split(c)];
  return () => {
    for (let item = 0; item < batch; item++) call(as[item], bs[item], cs[item]);
  };
}

/** CBLAS can conjugate neither the vector nor an untransposed matrix, so some products have no gemv. */
function gemv(blas: Blas, { dtype, m, n, batch, a, b, c }: Problem): (() => void) | undefined {
  const conjugated = ({ op }: Operand): boolean => op === "H" && isComplex(dtype);
  if (batch > 1 || conjugated(b) || (n > 1 && (m > 1 || conjugated(a)))) return undefined;
  const [matrix, vector, op, axis] =
    n === 1 ? [a, b, a.op, 0] : [b, a, b.op === "N" ? ("T" as const) : ("N" as const), 1];
  const increments = [stridesOf(vector)[axis], stridesOf(c)[axis]];
  const call = bind(blas, dtype, "gemv", [TRANSPOSE[op], matrix.rows, matrix.columns, matrix.ld, ...increments]);
  return () => call(matrix.data, vector.data, c.data);
}

function dot(blas: Blas, { dtype, m, n, k, batch, a, b, c }: Problem): (() => void) | undefined {
  if (m * n * batch > 1 || b.op === "H") return undefined;
  const routine = !isComplex(dtype) ? "dot" : a.op === "H" ? "dotc_sub" : "dotu_sub";
  const call = bind(blas, dtype, routine, [k, stridesOf(a)[1], stridesOf(b)[0]]);
  return () => call(a.data, b.data, c.data);
}

const ROUTINES = {
  gemm,
  gemv,
  dot,
  gemm3m: (blas: Blas, problem: Problem) => (isComplex(problem.dtype) ? gemm(blas, problem, "gemm3m") : undefined),
};
type RoutineName = keyof typeof ROUTINES;

function contenders(libraries: Blas[], problem: Problem, routine: RoutineName): Contender[] {
  return libraries.flatMap((blas) => {
    const run = ROUTINES[routine](blas, problem);
    return run ? [{ name: routine === "gemm" ? blas.name : `${blas.name}-${routine}`, team: routine, run }] : [];
  });
}

/** Past this many multiply-adds a call takes about a second, and slow peers would use most of the run. */
const LARGE = 2e9;
const finalists = new Map<string, Blas[]>();

/** The two peers that are fastest at n = 1024. */
async function shortlist(libraries: Blas[], dtype: DType, routine: RoutineName): Promise<Blas[]> {
  const known = finalists.get(dtype + routine);
  if (known) return known;
  const heat = createProblem(dtype, "1024");
  const seconds = (await timeChecked(heat, contenders(libraries, heat, routine), { rounds: 3, rest: 0.005 })).map(
    median,
  );
  const best = libraries.filter((_, index) => seconds.filter((other) => other < seconds[index]).length < 2);
  finalists.set(dtype + routine, best);
  return best;
}

/** Every peer's `routine`, as a team of that name. They sit out the layouts and options that they are not bound for. */
export function peers(routine: RoutineName = "gemm", setup: Setup = {}): Entrant {
  return async (problem) => {
    const { dtype, m, n, k, step, ops, features } = problem;
    const libraries = step > 1 || ops.includes("C") || features.length > 0 ? [] : loadBlas(setup);
    const all = contenders(libraries, problem, routine);
    if (all.length <= 2 || m * n * k < LARGE) return all;
    return contenders(await shortlist(libraries, dtype, routine), problem, routine);
  };
}
