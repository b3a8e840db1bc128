/** Chooses the driver of a pass, and the operands that it packs. No choice here affects the result. */

import { accepts, type JobShape } from "@gemmsmith/generator/generated/accepts";
import type { DriverName } from "@gemmsmith/generator/generated/job";
import type { Route } from "../../matrix/types.ts";
import { CACHE_LINE, getElementBytes, isContiguous } from "../pass.ts";
import { defaultThresholds, getThresholds } from "../thresholds.ts";
import type { Pass, PlannerOverrides } from "../types.ts";
import { isCompactFaster } from "./compact-batch.ts";

export interface RouteChoice {
  route: Route;
  driver: DriverName;
  packA: boolean;
  packB: boolean;
}

const { lowReuse, highReuse, shallow } = defaultThresholds;

/** With a smaller batch, a single accumulator is latency-bound, whereas a tile has several independent ones. */
const MIN_COMPACT_BATCH_SIZE = 4;

const createChoice = (route: Route, driver: DriverName, packA = false, packB = false): RouteChoice => ({
  route,
  driver,
  packA,
  packB,
});

function getJobShape(pass: Pass): JobShape {
  const { m, n, k, kc, batchSize, hasBias, postOp, operandsSwapped, triangle, alpha, beta, a, b, c, bias } = pass;
  const flags = { biasMode: Number(hasBias), operandsSwapped: Number(operandsSwapped), packA: 0 };
  return { m, n, k, kc, batchSize, alphaIm: alpha.im, betaIm: beta.im, postOp, triangle, a, b, c, bias, ...flags };
}

/** Returns whether B can be read in place without a cache miss at each depth step. */
export function isBStrideShort({ set, n, kc, b }: Pass): boolean {
  const { shortStride, maxUnpacked } = getThresholds(set);
  return (
    Math.abs(b.columnStride) * set.precision <= shortStride ||
    kc <= shallow ||
    n * kc * getElementBytes(set) <= maxUnpacked
  );
}

/** Returns whether C is so large that it needs the blocked driver, the only one that prefetches it. */
function isCBeyondL2({ set, m, n, c }: Pass): boolean {
  return (
    n > lowReuse &&
    Math.min(Math.abs(c.columnStride) * set.precision, m * getElementBytes(set)) * n > getThresholds(set).largeC
  );
}

function choosePacking(pass: Pass): { packA: boolean; packB: boolean } {
  const { set, m, n, kc, a, b } = pass;
  const [bytes, limits] = [getElementBytes(set), getThresholds(set)];
  const aStride = Math.abs(a.columnStride) * set.precision;
  const collides =
    aStride % limits.collidingStride === 0 && aStride > 0 && kc > shallow && n > limits.minCollidingColumns;
  const maxInPlaceBytes = set.compact && kc > shallow ? limits.maxUnpackedCompact / set.parts : limits.maxUnpacked;
  const fewRows = m <= limits.fewRowTiles * set.mr;
  const straddles = aStride % CACHE_LINE !== 0 && m * kc * bytes > limits.straddlingA && kc > shallow && n >= highReuse;
  const packA =
    !a.packed && n > lowReuse && (m * kc * bytes > maxInPlaceBytes || straddles || collides || isCBeyondL2(pass));
  const followsA = limits.inPlaceTogether && kc > shallow && !packA && !a.packed && isContiguous(set, a, a.rowStride);
  return { packA, packB: !b.packed && n > lowReuse && (!(fewRows || followsA) || !isBStrideShort(pass)) };
}

/** Returns whether a single row of A multiplies a large B with a long depth stride, so that B should be streamed. */
export const streamsB = ({ set, m, n, kc, b }: Pass): boolean =>
  m === 1 && n > lowReuse && kc > shallow && Math.abs(b.columnStride) * set.precision > defaultThresholds.shortStride;

/**
 * Returns whether a depth-contiguous A should be transposed in registers. With few rows, lanes are idle, so the rows
 * must be long.
 */
export const shouldTransposeInRegisters = ({ set, m, n, k }: Pass): boolean =>
  n <= set.maxTransposingWidth && (m >= 2 * set.lanes || (n === 1 && m > 1 && k > 2 * shallow && !set.compact));

/**
 * Returns whether a matrix-vector product should use the kernels that keep several tiles of one column in registers.
 */
export function shouldUseColumnKernel({ set, m, n, k, a }: Pass): boolean {
  const [limits, bytes] = [getThresholds(set), m * k * getElementBytes(set)];
  if (n > 1 || set.compact || a.storage !== 0 || m <= set.mr || k <= shallow || bytes < limits.longColumn) return false;
  // Those kernels do not prefetch, which matters once A is not one contiguous run.
  return m <= set.nr * set.mr || bytes <= limits.maxColumnKernel;
}

export function chooseRoute(pass: Pass, overrides: PlannerOverrides): RouteChoice {
  const { set, m, n, k, kc, a, b, c } = pass;
  if (k === 0) return createChoice("scale", "scale");
  if (pass.dotGemv) return createChoice("skinny", "dotGemv");
  if (overrides.route === "blocked" || !set.inPlace || a.summands + b.summands + c.summands > 3)
    return createChoice("blocked", "blocked", true, true);
  const job = getJobShape(pass);
  const direct = accepts.strip(set, job) ? "strip" : accepts.direct(set, job) && "direct";
  if (overrides.route === "direct") return direct ? createChoice("direct", direct) : createChoice("blocked", "blocked");

  const fillsLanes = pass.batchSize >= Math.min(set.lanes, MIN_COMPACT_BATCH_SIZE);
  if (Math.min(m, n) === 1 && fillsLanes && accepts.compact(set, job)) return createChoice("direct", "compact");
  if (accepts.gathered(set, job) && (overrides.gathered || isCompactFaster(pass, Boolean(direct))))
    return createChoice("direct", "gathered");
  // Each lane sums one panel, so there must be several panels.
  if ((overrides.route || k > 2 * kc) && accepts.dot(set, job)) return createChoice("skinny", "dot");
  if (shouldTransposeInRegisters(pass) && accepts.transposing(set, job)) return createChoice("skinny", "transposing");
  if (!overrides.route && shouldUseColumnKernel(pass) && accepts.streamed(set, job))
    return createChoice("skinny", "streamed");
  const smallA = m * kc * getElementBytes(set) <= getThresholds(set).maxUnpacked;
  const streams = overrides.route || streamsB(pass) || (n <= lowReuse && ((!smallA && k > shallow) || a.storage !== 0));
  if (streams && accepts.streamed(set, job)) return createChoice("skinny", "streamed");
  if (overrides.route) return createChoice("blocked", "blocked");

  const { packA, packB } = choosePacking(pass);
  const skinny = Math.min(m, n) <= lowReuse && Math.max(m, n) > 4 * lowReuse;
  // Without masks, only the blocked driver can run full vectors over a micropanel's padding.
  const isASuitable = a.packed ? smallA && (set.masks || m % set.lanes === 0) : !packA;
  const inPlace = isASuitable && !isCBeyondL2(pass) && (kc <= shallow || (smallA && !packB));
  if (inPlace && direct) return createChoice(skinny ? "skinny" : "direct", direct);
  // Sums that the kernels cannot store directly are accumulated per block, which is cheaper than per tile.
  if (inPlace && pass.triangle === 0 && accepts.streamed(set, job)) return createChoice("direct", "streamed");
  return createChoice("blocked", "blocked", packA, packB);
}
