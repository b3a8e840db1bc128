import type { Isa } from "../isa/isa.ts";
import { type Arithmetic, listUsed } from "./arithmetic.ts";

/** The vector registers that are live in a tile's inner loop. */
export interface Budget {
  accumulators: number;
  a: number;
  b: number;
  /** An unfused multiply-add holds its product in a register. */
  temporaries: number;
  used: number;
  available: number;
  /** The calculation, as text for messages. */
  text: string;
}

export function computeRegisterBudget(
  isa: Isa,
  { rounds, zeroColumn }: Arithmetic,
  mrReg: number,
  columns: number,
): Budget {
  const nr = columns + (zeroColumn ? 1 : 0);
  const countLive = (key: "bank" | "a" | "b"): number =>
    Math.max(...rounds.map((round) => listUsed(round, key).length));
  const [accumulators, a, b] = [countLive("bank") * mrReg * nr, countLive("a") * mrReg, countLive("b")];
  const temporaries = isa.rounding === "unfused" ? 1 : 0;
  const used = accumulators + a + b + temporaries;
  const sum = `${countLive("bank")}*${mrReg}*${nr} accumulators + ${a} of A + ${b} of B${temporaries ? " + 1 temporary" : ""}`;
  const text = `${sum} = ${used} of ${isa.registers} registers`;
  return { accumulators, a, b, temporaries, used, available: isa.registers, text };
}
