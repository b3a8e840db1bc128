/**
 * Splits a pass into blocks, and stages through temporary buffers the operands that the kernels cannot access or cannot
 * use in their stored type. Depth is split only between panels, so the result is unchanged.
 */
import type { PlanBuilder } from "../builder.ts";
import { planChunks } from "../chunks.ts";
import { planMultiply } from "../packing/shared-micropanels.ts";
import { isMixed, roles } from "../pass.ts";
import type { Step } from "../steps.ts";
import { defaultThresholds } from "../thresholds.ts";
import type { Pass, Role } from "../types.ts";
import { chooseStagingBlockSize } from "./block-sizes.ts";
import { tryPlanOverGaps } from "./gaps.ts";
import { planMixed } from "./mixed.ts";
import { type StagedOperand, stageOperand } from "./operand.ts";

/**
 * Sums and the bias are always wide. A 16-bit input is widened when it is packed or loaded, unless it is the small side
 * of a skinny product, whose kernels read that side one scalar at a time.
 */
function needsWidening(pass: Pass, role: Role): boolean {
  const { set, m, n, batchSize } = pass;
  if (pass[role].storage === 0) return false;
  if (role === "c" || role === "bias") return true;
  return (
    set.inPlace &&
    (role === "b"
      ? n <= defaultThresholds.lowReuse
      : m <= (batchSize > 1 ? defaultThresholds.lowReuse : defaultThresholds.fewRows))
  );
}

/** Returns the steps that run `pass`. */
export function planStaged(pass: Pass, builder: PlanBuilder): Step[] {
  const used = { a: pass.k > 0, b: pass.k > 0, c: true, bias: pass.hasBias };
  const isInaccessible = (role: Role): boolean => !pass[role].packed && !builder.canAccess(pass[role].buffer);
  const stagedRoles = roles.filter((role) => used[role] && (isInaccessible(role) || needsWidening(pass, role)));
  const multiply = (block: Pass): Step[] =>
    isMixed(pass) ? planMixed(block, builder) : (tryPlanOverGaps(block, builder) ?? planMultiply(block, builder));
  if (stagedRoles.length === 0 && !builder.options.limits) return multiply(pass);
  const size = chooseStagingBlockSize(pass, stagedRoles, builder.options);

  const stageRole = (block: Pass, role: Role): StagedOperand => {
    const accessible = isInaccessible(role)
      ? stageOperand(block, role, builder)
      : { operand: block[role], copyIn: () => [], copyOut: () => [] };
    if (!needsWidening(pass, role)) return accessible;
    const { operand, copyIn, copyOut } = stageOperand({ ...block, [role]: accessible.operand }, role, builder, true);
    return {
      operand,
      copyIn: () => [...accessible.copyIn(), ...copyIn()],
      copyOut: () => [...copyOut(), ...accessible.copyOut()],
    };
  };

  const planDepthBlock = (block: Pass): Step[] => {
    const inputs = stagedRoles.filter((role) => role !== "c" && (role !== "bias" || block.hasBias));
    const stagedBlock = { ...block };
    const steps = inputs.flatMap((role) => {
      const { operand, copyIn } = stageRole(block, role);
      stagedBlock[role] = operand;
      return copyIn();
    });
    return [...steps, ...multiply(stagedBlock)];
  };

  const planOutputBlock = (block: Pass): Step[] => {
    const { beta, betaSummands } = block;
    const c = stageRole(block, "c");
    const readsC = beta.re !== 0 || beta.im !== 0 || betaSummands < block.c.summands || block.triangle !== 0;
    const { scales, ...unscaled } = { ...block, c: c.operand };
    const products = planChunks(scales ? { ...unscaled, postOp: 0 } : unscaled, "k", size.k, planDepthBlock);
    if (scales) {
      const last = { ...unscaled, k: 0, kc: 1, betaSummands: 0, bias: scales, hasBias: true, biasHoldsScales: true };
      const { operand, copyIn } = builder.canAccess(scales.buffer)
        ? { operand: scales, copyIn: () => [] }
        : stageOperand(last, "bias", builder);
      products.push(...copyIn(), ...planMultiply({ ...last, bias: operand }, builder));
    }
    return [{ kind: "partition", body: [...(readsC ? c.copyIn() : []), ...products, ...c.copyOut()] }];
  };

  return planChunks(pass, "batchSize", size.batchSize, (batchChunk) =>
    planChunks(batchChunk, "n", size.n, (cols) => planChunks(cols, "m", size.m, planOutputBlock)),
  );
}
