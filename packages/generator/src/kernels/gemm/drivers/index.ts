import { type DriverName, operandNames } from "../../../abi/job.ts";
import { all, type Bool, not } from "../../../ir/values.ts";
import type { JobDescription, Traits } from "../description.ts";
import { accumulateDriver } from "./accumulate.ts";
import { blockedDriver } from "./blocked.ts";
import { compactDriver } from "./compact.ts";
import { copyDriver } from "./copy.ts";
import { directDriver } from "./direct.ts";
import { dotDriver } from "./dot.ts";
import { dotGemvDriver } from "./dot-gemv.ts";
import type { Driver } from "./driver.ts";
import { gatheredDriver } from "./gathered.ts";
import { packDriver } from "./pack.ts";
import { scaleDriver } from "./scale.ts";
import { streamedDriver } from "./streamed.ts";
import { stripDriver } from "./strip.ts";
import { transposingDriver } from "./transposing.ts";

export const drivers: Record<DriverName, Driver> = {
  blocked: blockedDriver,
  direct: directDriver,
  streamed: streamedDriver,
  transposing: transposingDriver,
  dot: dotDriver,
  scale: scaleDriver,
  strip: stripDriver,
  pack: packDriver,
  copy: copyDriver,
  gathered: gatheredDriver,
  dotGemv: dotGemvDriver,
  accumulate: accumulateDriver,
  compact: compactDriver,
};

/** Returns whether the driver `name` can run `job` with the operands in their stored types. */
export function acceptsJob(name: DriverName, set: Traits, job: JobDescription): Bool {
  const { accepts, converts = [], streamsNarrow = false } = drivers[name];
  const wideOnlyOperands = operandNames.filter((operand) => !converts.includes(operand));
  const isUsed = {
    a: all(job.k.greaterOrEqual(1), not(all(streamsNarrow, set.streamsNarrow))),
    b: job.k.greaterOrEqual(1),
    c: true,
    bias: job.biasMode.notEquals(0),
  };
  return all(accepts(set, job), ...wideOnlyOperands.map((operand) => not(all(job[operand].isNarrow, isUsed[operand]))));
}
