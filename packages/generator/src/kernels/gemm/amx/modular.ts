/**
 * The drivers of the modular method (see `specs/moduli.ts`). Its kernel sets have only three: `pack` converts a panel
 * of an operand to residues, `blocked` multiplies two converted panels, and `copy` scans for Inf and NaN.
 */

import { type DriverName, driverNames, jobParameters, NOT_FINITE_FLAG } from "../../../abi/job.ts";
import { computeResidue, fence, mergeBytes, storeStreaming, tileStore } from "../../../ir/amx.ts";
import {
  declareConst,
  declareVariable,
  defineFunction,
  emitCall,
  emitChunkLoop,
  emitFor,
  emitIf,
  emitIfChain,
  selectRecord,
} from "../../../ir/builder.ts";
import type { IrFunction } from "../../../ir/nodes.ts";
import { loadScalar, storeScalar } from "../../../ir/real.ts";
import { all, type Bool, type Int, int, isNonzero, not, type Ptr, real, select } from "../../../ir/values.ts";
import { load } from "../../../ir/vector.ts";
import { GROUP, LINES, WIDTH } from "../../../specs/amx.ts";
import type { KernelSet } from "../../../specs/kernel-set.ts";
import type { Side } from "../../../specs/micropanels.ts";
import type { ResidueSystem } from "../../../specs/moduli.ts";
import { createEpilogue, createPanel, type Region } from "../epilogue/epilogue.ts";
import { type Job, readJob } from "../job.ts";
import { prefetchTile } from "../prefetch.ts";
import { defineConverter, getConverterScratchSize, getPlanePointer } from "./convert.ts";
import { getFlagSize, scanForNonFinite } from "./finite.ts";
import { accumulateGroups, quadrants, withTileConfig, zeroAccumulators } from "./microkernel.ts";
import { defineRecover } from "./recover.ts";

interface ModularDriver {
  summary: string;
  accepts(job: Job): Bool;
  /** Returns the workspace size in scalars, excluding the flag. */
  getScratchSize(job: Job): Int;
  run(job: Job, scratch: Ptr): void;
}

/** Returns whether k is at most one panel. Sums over a greater depth would be too large to reduce. */
const isSinglePanel = ({ kc }: KernelSet, { k }: Job): Bool => all(k.greaterOrEqual(1), k.lessThan(kc + 1));

function createConvertDriver(set: KernelSet, system: ResidueSystem): ModularDriver {
  const convert = defineConverter(set, system);
  return {
    summary: "Packs the residues of an operand for later jobs.",
    accepts: (job) =>
      all(
        isSinglePanel(set, job),
        job.c.isPacked,
        select(job.packA.notEquals(0), job.a.packed, job.b.packed).equals(0),
      ),
    getScratchSize: ({ k }) => getConverterScratchSize(set, system, k),
    run(job, scratch) {
      const isB = declareConst("isB", job.packA.equals(0));
      emitFor("batchIndex", [0, job.batchSize], (batchIndex) =>
        emitChunkLoop(["i", "rows"], select(isB, job.n, job.m), WIDTH, (i, rows) => {
          const from = selectRecord("from", isB, job.b.getView(batchIndex, i, 0), job.a.getView(batchIndex, i, 0));
          const to = job.c.getMicropanel(set.micropanels.a, batchIndex, i, int(0));
          emitCall(convert, { from, rows, depth: job.k, isB, to, scratch, flag: job.workspacePointer });
        }),
      );
      fence();
    },
  };
}

/**
 * A block of C is multiplied one plane at a time, so that the plane of A stays in L2 as in Goto's algorithm. The sums
 * are buffered as one byte per plane, then recovered and accumulated into C tile by tile.
 */
function createMultiplyDriver(set: KernelSet, system: ResidueSystem): ModularDriver {
  const { lanes, parts } = set;
  const [planes, planeSize, sumsSize] = [parts * system.moduli.length, LINES * lanes, WIDTH * WIDTH * parts];
  const [recover, { accumulateIntoC, applyPostOps }] = [defineRecover(set, system), createEpilogue(set)];

  const parameters = { a: "ptr", b: "ptr", groups: "int", modulus: "int", words: "ptr", to: "ptr" } as const;
  const kernel = defineFunction("kernel", "A tile of one plane's product, as residues.", parameters, (args) => {
    zeroAccumulators();
    accumulateGroups(set, { ...args, signed: { a: true, b: true } });
    for (const { tile } of quadrants) tileStore(tile, args.words.offset(tile * planeSize), lanes);
    emitFor("offset", [0, planeSize, lanes], (offset) => {
      const reduced = quadrants.map(({ tile }) =>
        computeResidue(load(args.words.offset(offset, tile * planeSize)), args.modulus),
      );
      storeStreaming(args.to.offset(offset), mergeBytes(reduced));
    });
  });

  const multiplyBlock = (job: Job, { batchIndex, ...block }: Region, sums: Ptr): void => {
    const forEachTile = (body: (region: Region, micropanels: Record<Side, Ptr>, residues: Ptr) => void): void => {
      const residues = declareVariable("residues", sums.offset(sumsSize));
      emitChunkLoop(["jr", "cols"], block.cols, WIDTH, (jr, cols) =>
        emitChunkLoop(["ir", "rows"], block.rows, WIDTH, (ir, rows) => {
          const [i, j] = [declareConst("i", block.i.plus(ir)), declareConst("j", block.j.plus(jr))];
          const getMicropanel = (side: Side, row: Int): Ptr =>
            job[side].getMicropanel(set.micropanels[side], batchIndex, row, int(0));
          body({ batchIndex, i, j, rows, cols }, { a: getMicropanel("a", i), b: getMicropanel("b", j) }, residues);
          residues.set(residues.offset(planes * planeSize));
        }),
      );
    };
    const getPlane = (micropanel: Ptr, plane: Int): Ptr => getPlanePointer(set, micropanel, job.k, plane);

    emitFor("plane", [0, planes], (plane) => {
      const modulus = declareVariable("modulus", int(0));
      for (const [index, value] of system.moduli.entries())
        emitIf(plane.divFloor(parts).equals(index), () => modulus.set(int(value)));
      forEachTile((_, { a, b }, residues) => {
        const to = residues.offset(plane.times(planeSize));
        emitCall(kernel, {
          a: getPlane(a, plane),
          b: getPlane(b, plane),
          groups: job.k.divCeil(GROUP),
          modulus,
          words: sums,
          to,
        });
      });
    });
    fence();
    forEachTile((region, { a, b }, residues) => {
      prefetchTile(
        set,
        job.c,
        declareConst("tile", job.c.getView(batchIndex, region.i, region.j).pointer),
        region.cols,
      );
      emitCall(recover, {
        residues,
        rowExponents: getPlane(a, int(planes)),
        colExponents: getPlane(b, int(planes)),
        sums,
      });
      accumulateIntoC(job, region, createPanel(job, int(0), job.k), {
        pointer: sums,
        columnStride: int(WIDTH * parts),
      });
      applyPostOps(job, region);
    });
  };

  return {
    summary: "Multiplies residues, and recovers C from them.",
    accepts: (job) => all(isSinglePanel(set, job), job.a.isPacked, job.b.isPacked),
    getScratchSize({ m, n, rowTiles, colTiles }) {
      const tiles = rowTiles.min(m.divCeil(WIDTH)).times(colTiles.min(n.divCeil(WIDTH)));
      return tiles.times(planes * planeSize).plus(sumsSize);
    },
    run: (job, scratch) =>
      withTileConfig(() =>
        emitFor("batchIndex", [0, job.batchSize], (batchIndex) =>
          emitChunkLoop(["jc", "nc"], job.n, job.colTiles.times(WIDTH), (j, cols) =>
            emitChunkLoop(["ic", "mc"], job.m, job.rowTiles.times(WIDTH), (i, rows) =>
              multiplyBlock(job, { batchIndex, i, j, rows, cols }, scratch),
            ),
          ),
        ),
      ),
  };
}

const createScanDriver = (set: KernelSet): ModularDriver => ({
  summary: "Scans the bias for Inf and NaN.",
  accepts: ({ biasMode, bias }) => all(biasMode.notEquals(0), not(bias.isPacked)),
  getScratchSize: () => int(0),
  run: (job) => scanForNonFinite(set, job),
});

export function defineModularEntryPoints(set: KernelSet, system: ResidueSystem): IrFunction[] {
  const modularDrivers = {
    blocked: createMultiplyDriver(set, system),
    pack: createConvertDriver(set, system),
    copy: createScanDriver(set),
  };
  const dispatchDriver = (job: Job, body: (driver: ModularDriver, name: DriverName) => void): void =>
    emitIfChain(
      ...(Object.entries(modularDrivers) as [DriverName, ModularDriver][]).map(([name, driver]): [Bool, () => void] => [
        all(job.driver.equals(driverNames.indexOf(name)), driver.accepts(job)),
        () => body(driver, name),
      ]),
    );
  const defineDriver = (driver: ModularDriver, name: DriverName) =>
    defineFunction(name, driver.summary, jobParameters, (args) => {
      const job = readJob(set, args);
      driver.run(job, declareConst("scratch", job.workspacePointer.offset(getFlagSize(set))));
    });

  return [
    defineFunction(
      "run",
      "Runs one job. Returns the flag of the driver that ran, plus a flag for Inf or NaN.",
      jobParameters,
      (args) => {
        const [job, flags] = [readJob(set, args), declareVariable("flags", int(0))];
        storeScalar(job.workspacePointer, real(0));
        dispatchDriver(job, (driver, name) => {
          emitCall(defineDriver(driver, name), args);
          flags.set(int(1 << driverNames.indexOf(name)));
        });
        return flags.plus(select(isNonzero(loadScalar(job.workspacePointer)), int(NOT_FINITE_FLAG), int(0)));
      },
    ),
    defineFunction("workspace", "Returns a job's workspace size in scalars.", jobParameters, (args) => {
      const [job, scalarCount] = [readJob(set, args), declareVariable("scalarCount", int(0))];
      dispatchDriver(job, (driver) => scalarCount.set(driver.getScratchSize(job)));
      return scalarCount.plus(getFlagSize(set));
    }),
  ];
}
