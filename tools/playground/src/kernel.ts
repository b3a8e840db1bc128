/** What the generator makes of the visitor's choice. */
import { type IsaName, isas } from "@gemmsmith/generator/isa/index";
import { type Budget, computeRegisterBudget } from "@gemmsmith/generator/specs/budget";
import { type Row, rowSchema } from "@gemmsmith/generator/specs/schema";
import { resolveRow } from "@gemmsmith/generator/specs/sets";
import { tiles } from "@gemmsmith/generator/specs/tiles";

export interface Choice {
  backend: IsaName;
  row: Row;
}

/** The parts of a row that the visitor sets. */
export const TILE_FIELDS = ["mrReg", "nr", "unroll"] as const;

/** The printer of the js backend needs the whole TypeScript compiler, which is too much for a page. */
export const printable = (Object.keys(isas) as IsaName[]).filter((name) => isas[name].language !== "ts");

export function shippedRow(backend: IsaName, dtype: string, method: string): Row {
  const rows = tiles[backend].map((row) => rowSchema.parse(row));
  return rows.find((row) => row.dtype === dtype && row.method === method && !row.conj) as Row;
}

/** It has an answer for a tile that is too large, where `resolveRow` throws. */
export function budgetOf({ backend, row }: Choice): Budget {
  const { isa, arithmetic } = resolveRow(backend, shippedRow(backend, row.dtype, row.method));
  return computeRegisterBudget(isa, arithmetic, row.mrReg, row.nr);
}

export function fits(choice: Choice): boolean {
  const { used, available } = budgetOf(choice);
  return used <= available;
}

/** Why this tile cannot race. `available` lists the backends that this browser runs. */
export function whyNotRaced(choice: Choice, available: string[]): string | undefined {
  if (isas[choice.backend].native) return `browsers run only wasm, not ${choice.backend}`;
  if (!available.includes(choice.backend)) {
    const advice = available.includes("wasm-simd128") ? "; choose wasm-simd128" : "";
    return `this browser cannot run ${choice.backend}${advice}`;
  }
  return fits(choice) ? undefined : "it needs too many registers";
}

export const formatTile = ({ mrReg, nr }: Row): string =>
  `${mrReg} ${mrReg === 1 ? "vector" : "vectors"} × ${nr} ${nr === 1 ? "column" : "columns"}`;

export const isSameTile = (x: Row, y: Row): boolean => TILE_FIELDS.every((name) => x[name] === y[name]);
