/** Selects the products that run on AMX tile registers. The choice depends only on shape and type. */
import { type KernelSet, MODULAR_KC } from "@gemmsmith/generator/generated/manifest";
import { getEvenChunkSize } from "../arithmetic.ts";
import { estimateCycles } from "../cost.ts";
import { createPass } from "../gemm/methods.ts";
import { chooseThreadCount } from "../gemm/tasks.ts";
import { isMixed, roles } from "../pass.ts";
import { getTotalLength, isEmpty } from "../problem.ts";
import { createPlan } from "../product/plan.ts";
import type { Pass, Planner } from "../types.ts";
import { createModularPlan } from "./modular.ts";

/** Below one tile per side or one group of depth, the tile unit would mostly multiply padding. */
const isByteKernelFaster = ({ m, n, k }: Pass, { mr, micropanels }: KernelSet): boolean =>
  Math.min(m, n) >= mr && k >= micropanels.a.group;

/** The approximate speed of the tile unit relative to the kernels that `estimateCycles` models. */
const BYTES_SPEED_UP = 7;

/**
 * By parts per element: the side of the smallest cube on which the modular method should be 1/7 faster. These are
 * estimates for Sapphire Rapids, from 2300 GOP/s in the tile unit and about 0.25 ns per residue of A and B.
 */
const MODULAR_MIN_SIDE = { 1: 896, 2: 384 };

/** Per multiply-add, conversion costs are proportional to `1/m + 1/n`, and reduction and recovery to `2/kc`. */
const isModularFaster = ({ set, m, n, k }: Pass): boolean =>
  1 / m + 1 / n + 2 / getEvenChunkSize(k, MODULAR_KC) <= 4 / MODULAR_MIN_SIDE[set.parts];

/** `isPermitted` is called only once a product would benefit. Forcing the blocked route selects AMX for any size. */
export function createAmxPlanner(amxSets: KernelSet[], isPermitted: () => boolean): Planner {
  return (problem, baseOptions) => {
    const { sets, method, threads, overrides } = baseOptions;
    const options = { ...baseOptions, planner: undefined };
    const pass = createPass({ ...problem, batch: [] }, sets);
    const set = amxSets.find(({ dtype }) => dtype === pass.set.dtype);
    if (!set || pass.k === 0 || isEmpty(problem)) return undefined;
    const isForced = overrides.route === "blocked";
    if (set.dtype === "int32") {
      if (!(isForced || isByteKernelFaster(pass, set)) || !isPermitted()) return undefined;
      const work = (estimateCycles(pass) * getTotalLength(problem.batch)) / BYTES_SPEED_UP;
      return createPlan(problem, {
        ...options,
        sets: [...sets, set],
        threads: chooseThreadCount(work, threads, overrides),
      });
    }
    const isWide = !isMixed(pass) && roles.every((role) => pass[role].storage === 0);
    const applies = method === "modular" && isWide && (isForced || isModularFaster(pass));
    return applies && isPermitted() ? createModularPlan(problem, pass, set, options) : undefined;
  };
}
