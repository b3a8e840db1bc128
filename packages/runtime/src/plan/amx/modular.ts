/**
 * The modular method's plan. For each column block, depth panel and row block, the threads pack the residues together,
 * then multiply them. Only the panel boundaries affect the result, and they depend only on k.
 */
import { type KernelSet, MODULAR_KC } from "@gemmsmith/generator/generated/manifest";
import { ceilDiv, getAlignedChunkSize, getEvenChunkSize } from "../arithmetic.ts";
import { PlanBuilder } from "../builder.ts";
import { planChunks } from "../chunks.ts";
import { estimateCycles } from "../cost.ts";
import { createMoveJob, createMovePass, createMultiplyJob } from "../gemm/jobs.ts";
import { orientPass } from "../gemm/orient.ts";
import { chooseThreadCount } from "../gemm/tasks.ts";
import { createPackJob, type Side } from "../packing/micropanels.ts";
import { createOperand, UNUSED_OPERAND } from "../pass.ts";
import type { Problem } from "../problem.ts";
import { createPlan, getBufferUnits, planAxisLoops } from "../product/plan.ts";
import { CONVERTED, type JobStep, listJobs, MICROPANELS, type Step } from "../steps.ts";
import type { Pass, PassOperand, Plan, PlanOptions } from "../types.ts";

const MiB = 1 << 20;
/** The maximum residue bytes of A or B in a block. A is converted again for each block of B. */
const MAX_RESIDUE_BYTES = 128 * MiB;
/** Up to that limit, each thread gets this many bytes of A. At full depth, one plane of them is a cache block. */
const RESIDUES_PER_THREAD = 32 * MiB;
/** A longer block would be no faster, and an asynchronous product could not be aborted during it. */
const MAX_BLOCK_LENGTH = 4096;
/** The maximum bytes of C's residues awaiting recovery: per thread, and in total. */
const PENDING_BYTES = { perThread: 32 * MiB, total: 56 * MiB };
/** Each thread may buffer at least this many tiles per side, regardless of the thread count. */
const MIN_TILES = 4;
/** A lower bound on the size of one L2 cache way. */
const CACHE_WAY = 64 << 10;

const countPlanes = ({ micropanels: { a } }: KernelSet): number => a.scalarCount / a.step;

/**
 * Returns the distance between micropanels. The cache holds one plane of many micropanels at a time, and this stride
 * maps them to cache sets as if they were contiguous.
 */
function getMicropanelStride({ micropanels, precision }: KernelSet, depth: number): number {
  const { group, step, scalarCount, padding } = micropanels.a;
  const [groups, way] = [ceilDiv(depth, group), CACHE_WAY / precision];
  return groups * step + ceilDiv(groups * (scalarCount - step) + padding, way) * way;
}

function chooseBlockSize({ set, m, n, kc }: Pass, { threads, overrides }: PlanOptions): Record<"m" | "n", number> {
  if (overrides.smallBlocks) return { m: 3 * set.mr, n: 3 * set.nr };
  const countFitting = (bytes: number): number =>
    Math.min(MAX_BLOCK_LENGTH, Math.floor(bytes / (getMicropanelStride(set, kc) * set.precision)) * set.mr);
  return {
    m: getAlignedChunkSize(m, set.mr, countFitting(Math.min(MAX_RESIDUE_BYTES, threads * RESIDUES_PER_THREAD))),
    n: getAlignedChunkSize(n, set.nr, countFitting(MAX_RESIDUE_BYTES)),
  };
}

/**
 * A task is one block of buffered residues. It reads each plane of its rows and columns once, so it is large and
 * square.
 */
function createResidueJob(block: Pass, threads: number, builder: PlanBuilder): JobStep {
  const { set, m, n } = block;
  const step = createMultiplyJob(block, builder, 1);
  const [rowTileCount, colTileCount] = [ceilDiv(m, set.mr), ceilDiv(n, set.nr)];
  const capacity =
    Math.min(PENDING_BYTES.perThread, PENDING_BYTES.total / threads) / (countPlanes(set) * set.mr * set.nr);
  const tilesPerTask = threads > 1 ? (rowTileCount * colTileCount) / (2 * threads) : Number.POSITIVE_INFINITY;
  const tiles = builder.options.overrides.smallBlocks ? 4 : Math.max(MIN_TILES ** 2, Math.min(capacity, tilesPerTask));
  const rowTiles = getEvenChunkSize(rowTileCount, Math.min(step.job.rowTiles, Math.floor(Math.sqrt(tiles))));
  const colTiles = getEvenChunkSize(colTileCount, Math.floor(tiles / rowTiles));
  const tasks = ceilDiv(rowTileCount, rowTiles) * ceilDiv(colTileCount, colTiles);
  const job = { rowTiles, colTiles, taskRowTiles: rowTiles, taskColTiles: colTiles, threads: Math.min(threads, tasks) };
  return { ...step, job: { ...step.job, ...job } };
}

function planBlocks(pass: Pass, size: Record<"m" | "n", number>, builder: PlanBuilder): Step[] {
  const { threads: limit, overrides } = builder.options;
  const threads = chooseThreadCount(estimateCycles(pass), limit, overrides);
  const planConversion = (block: Pass, side: Side, then: (packed: Pass) => Step[]): Step[] => {
    const [buffer, rows] = side === "a" ? [MICROPANELS, block.m] : [MICROPANELS + 1, block.n];
    const micropanelStride = getMicropanelStride(block.set, block.k);
    const residues: PassOperand = { ...createOperand({ ...UNUSED_OPERAND, buffer }), packed: 1, micropanelStride };
    builder.reserve(buffer, ceilDiv(rows, block.set.mr) * micropanelStride);
    return [createPackJob(block, side, residues, builder, threads), ...then({ ...block, [side]: residues })];
  };
  return planChunks(pass, "n", size.n, (cols) =>
    planChunks(cols, "k", pass.kc, (panel) =>
      planConversion(panel, "b", (withB) =>
        planChunks(withB, "m", size.m, (rows) =>
          planConversion(rows, "a", (block) => [createResidueJob(block, threads, builder)]),
        ),
      ),
    ),
  );
}

/** Returns the job that scans one side for Inf and NaN. It is a copy with no destination, along the contiguous axis. */
function createScanJob({ set, k, ...pass }: Pass, side: Side, builder: PlanBuilder): JobStep {
  const [operand, rows] = [pass[side], side === "a" ? pass.m : pass.n];
  const alongRows = Math.abs(operand.rowStride) <= Math.abs(operand.columnStride);
  const [m, n, bias] = alongRows
    ? [rows, k, operand]
    : [k, rows, { ...operand, rowStride: operand.columnStride, columnStride: operand.rowStride }];
  const c = createOperand({ ...UNUSED_OPERAND, buffer: CONVERTED });
  builder.reserve(c.buffer, 1);
  return createMoveJob(
    createMovePass({ set, m, n, k: 0, batchSize: 1, hasBias: true, a: UNUSED_OPERAND, b: UNUSED_OPERAND, c, bias }),
    "copy",
    false,
    builder,
  );
}

/** `standard` is the pass for one matrix of the batch. The matrices run sequentially, and share the residue buffers. */
export function createModularPlan(problem: Problem, standard: Pass, set: KernelSet, options: PlanOptions): Plan {
  const [builder, units, { batch }] = [new PlanBuilder(options), getBufferUnits(problem), problem];
  const { group } = set.micropanels.a;
  const kc = ceilDiv(getEvenChunkSize(standard.k, MODULAR_KC), group) * group;
  const pass = { ...orientPass(standard, 0, options.overrides.swapped), set, kc };
  const size = chooseBlockSize(pass, options);

  // Conversion also detects Inf and NaN, which is early enough for a side that is fully converted before C is written.
  const scans = (["a", "b"] as const).flatMap((side) => {
    const axes = batch.filter(({ strides }) => strides[pass[side].buffer] !== 0);
    const isOneBlock = axes.length === 0 && pass.k <= kc && (side === "a" ? pass.m <= size.m : pass.n <= size.n);
    return isOneBlock ? [] : planAxisLoops(axes, units, [createScanJob(pass, side, builder)]);
  });
  const products = planAxisLoops(batch, units, planBlocks(pass, size, builder));
  return {
    phases: [scans, products],
    temporaries: builder.temporaries,
    units,
    method: "modular",
    route: "blocked",
    kc,
    threads: Math.max(...listJobs(products).map(({ job }) => job.threads)),
    operandsSwapped: pass.operandsSwapped,
    prepackings: [],
    fallback: () => createPlan(problem, { ...options, method: "standard", inMicropanels: 0 }),
  };
}
