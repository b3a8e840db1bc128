import { type IsaName, isas } from "../isa/index.ts";
import type { Isa } from "../isa/isa.ts";
import { withExtension } from "../isa/isa.ts";
import { getSupportedStorages, type NarrowVariant, narrowVariants } from "../isa/narrow/index.ts";
import { createAmxSets } from "./amx.ts";
import { createIntegerArithmetic, realArithmetic, splitArithmetic, threeMArithmetic } from "./arithmetic.ts";
import { computeRegisterBudget } from "./budget.ts";
import { accumulatorTypes, type DType, dtypes } from "./dtypes.ts";
import type { KernelSet } from "./kernel-set.ts";
import { createMicropanelLayout, type MicropanelLayout } from "./micropanels.ts";
import { parseSpec, type Row, type RowInput, rowSchema, SpecError, specsSchema } from "./schema.ts";

/** Eight independent accumulators cover the latency of two FMA units; more columns exhaust the address registers. */
const MAX_IN_PLACE_WIDTH = 8;

/** float32 and int32 sets have a `variant`, which specifies how they read narrow types. */
function deriveKernelSet(
  backend: IsaName,
  row: Row,
  method: Row["method"] | "1m",
  specPath: string,
  variant?: NarrowVariant,
): KernelSet {
  const { products, extension } = variant ?? {};
  const isa = withExtension(isas[backend], extension);
  const { conj, mrReg, nr } = row;
  const dtype = products ? "int32" : row.dtype;
  const { precision, parts } = accumulatorTypes[dtype];
  if (parts === 1 && (conj || method === "3m")) {
    throw new SpecError(`${specPath}.${conj ? "conj" : "method"}: applies to complex types only, not to ${dtype}`);
  }
  const standard = products
    ? createIntegerArithmetic(products.fields === 4)
    : parts === 1
      ? realArithmetic
      : splitArithmetic;
  const arithmetic = { standard, "1m": realArithmetic, "3m": threeMArithmetic }[method];
  const budget = computeRegisterBudget(isa, arithmetic, mrReg, nr);
  if (budget.used > budget.available)
    throw new SpecError(`${specPath}: mrReg ${mrReg} by nr ${nr} needs ${budget.text}`);

  const lanes = (isa.vectorBytes ?? precision) / precision;
  const rowExpansion = method === "1m" ? 2 : 1;
  const mr = (mrReg * lanes) / rowExpansion;
  if (!Number.isInteger(mr)) throw new SpecError(`${specPath}.mrReg: 1m needs an even number of rows, not ${mrReg}`);

  const intrinsics = variant?.intrinsics(isa.intrinsics(precision)) ?? isa.intrinsics(precision);
  const inPlace = method === "standard" && !products;
  const masks = intrinsics.storeMasked !== undefined && !isa.slowMasks;
  const getMaxWidth = (height: number): number =>
    inPlace && !isa.compact ? Math.max(nr, Math.min(MAX_IN_PLACE_WIDTH, Math.floor((mrReg * nr) / height))) : nr;
  const name = [backend, dtype, method, conj, extension?.name, products?.types?.a]
    .filter(Boolean)
    .join("_")
    .replace("-", "_")
    .toLowerCase();
  const [group, stepsPerGroup] = products ? [4, 4 / products.fields] : [1, rowExpansion];
  const [packedA, packedB] = [rowExpansion, 1].map((rows) => (rows * stepsPerGroup * arithmetic.planes.length) / group);
  const createLayout = (width: number, scalarCount: number): MicropanelLayout =>
    createMicropanelLayout(width, group, scalarCount * group, arithmetic.rounds.length, lanes);
  return {
    ...row,
    ...accumulatorTypes[dtype],
    dtype,
    name,
    provenance: [
      `Generated from the spec of ${name}. Do not edit.`,
      `Tile: ${mrReg} vectors of ${lanes} by ${nr} columns; ${budget.text}.`,
    ],
    backend,
    method,
    isa,
    intrinsics,
    arithmetic,
    budget,
    lanes,
    mr,
    rowExpansion,
    stepsPerGroup,
    storages: variant ? getSupportedStorages(variant) : [],
    streamsNarrow: variant !== undefined && !variant.rare,
    products,
    extension: extension && `${backend}+${extension.name}`,
    standard: method === "standard",
    hasDotGemv: inPlace && !isa.standardOnly,
    packedA,
    packedB,
    micropanels: {
      a: createLayout(mr, mr * packedA),
      b: createLayout(nr, (nr + (arithmetic.zeroColumn ? 1 : 0)) * packedB),
    },
    writesPlanes: arithmetic.banks.length > 1,
    masks,
    masksRemainder: inPlace && (isa.slowMasks ?? false),
    hasPairedKernels: masks && inPlace && parts === 2,
    inPlace,
    compact: isa.compact ?? false,
    conjInPlace: inPlace && parts === 2 && !isa.compact,
    maxTileWidths: Array.from({ length: mrReg }, (_, index) => getMaxWidth(index + 1)),
    // With more columns, swapping the operands is cheaper than transposing.
    maxTransposingWidth: inPlace ? Math.min(4, Math.floor(lanes / 2)) : 0,
  };
}

const derivePrimarySet = (backend: IsaName, row: Row, specPath: string): KernelSet =>
  deriveKernelSet(backend, row, row.method, specPath, row.dtype === "float32" ? narrowVariants[backend][0] : undefined);

/** Returns the sets derived from the float32 row: the integer sets, and those for CPU extensions. */
function deriveNarrowSets(backend: IsaName, row: Row): KernelSet[] {
  return narrowVariants[backend].slice(1).map((variant) => {
    // The widest tile minimises the overhead of the zero column. A and B occupy three registers.
    const tile = variant.products?.fields === 4 && { mrReg: 2, nr: Math.floor((isas[backend].registers - 3) / 2) - 1 };
    return deriveKernelSet(backend, { ...row, ...tile }, "standard", `tiles.${backend}`, variant);
  });
}

/** Returns the kernel set of a single row, validated as in `resolveSpecs`. */
export function resolveRow(backend: IsaName, input: RowInput): KernelSet {
  const row = parseSpec(rowSchema, input, "tile");
  return derivePrimarySet(backend, row, "tile");
}

function resolveBackend(backend: IsaName, rows: Row[]): KernelSet[] {
  const sets = rows.flatMap((row, index) => {
    const specPath = `tiles.${backend}[${index}]`;
    const primary = derivePrimarySet(backend, row, specPath);
    if (primary.parts === 2) return [primary];
    const dtype = primary.precision === 4 ? "complex64" : "complex128";
    return [primary, deriveKernelSet(backend, { ...row, dtype }, "1m", specPath)];
  });
  const { standardOnly }: Isa = isas[backend];
  const duplicate = sets.find((set, index) => sets.findIndex(({ name }) => name === set.name) < index);
  if (duplicate) throw new SpecError(`tiles.${backend}: two rows for ${duplicate.dtype}, method ${duplicate.method}`);
  for (const dtype of Object.keys(dtypes) as DType[]) {
    for (const method of dtypes[dtype].parts === 1 || standardOnly ? ["standard"] : ["standard", "3m"]) {
      if (sets.some((set) => set.dtype === dtype && set.method === method && !set.conj)) continue;
      throw new SpecError(`tiles.${backend}: no row for ${dtype}, method ${method}`);
    }
  }
  const built = sets.filter(({ standard }) => standard || !standardOnly);
  return [...built, ...rows.flatMap((row) => (row.dtype === "float32" ? deriveNarrowSets(backend, row) : []))];
}

/** Validates the specs and returns every kernel set. A job refers to a set by its index in this list. */
export function resolveSpecs(input: unknown): KernelSet[] {
  const specs = parseSpec(specsSchema, input, "tiles");
  const sets = (Object.keys(isas) as IsaName[]).flatMap((backend) => resolveBackend(backend, specs[backend]));
  return [...sets, ...createAmxSets(sets)];
}
