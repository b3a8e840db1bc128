import type { FunctionTable, IrFunction, Type } from "../ir/nodes.ts";
import { eliminateDeadCode } from "../ir/prune.ts";
import { findLiveVariables } from "../ir/walk.ts";
import { createTarget, type Target, type Unit } from "../specs/target.ts";
import { type CLikeDialect, printBody } from "./c-like.ts";
import { renderTemplate } from "./templates.ts";

const types: Record<Type, string> = {
  int: "int64_t ",
  bool: "bool ",
  real: "real ",
  double: "double ",
  ptr: "real *",
  float32: "float *",
  float16: "uint16_t *",
  bfloat16: "uint16_t *",
  byte: "uint8_t *",
  index: "int32_t *",
  vec: "vec ",
  mask: "mask ",
  job: "const struct job *",
};

const createDialect = ({ precision }: Target): CLikeDialect => ({
  scalarIntrinsics: createTarget("scalar", precision).intrinsics,
  declare: (type, name, value) => `${types[type]}${name} = ${value}`,
  literal: (type, value) =>
    type === "real" ? `(real)${Math.abs(value) < 2 ** 53 ? value : value.toExponential()}` : String(value),
  field: ({ type, path, slot }, job, index) =>
    `(${types[type].trim()})${path ? `${job}->${path}${index ? `[${index}]` : ""}` : `((const double *)${job})[${slot}]`}`,
  cast: (type, address) => `((${types[type]})(${address}))`,
  calls: {
    min: (x, y) => `min_int(${x}, ${y})`,
    max: (x, y) => `max_int(${x}, ${y})`,
    readIndex: (from) => `(int64_t)*(${from})`,
    writeIndex: (to, x) => `*(${to}) = (int32_t)(${x})`,
    toReal: (x) => `(real)(${x})`,
    toInt: (x) => `(int64_t)(${x})`,
  },
});

/** Returns the first word of the function's name. */
const getSectionName = ({ name }: IrFunction): string => name.split(/[\d_]/)[0];

function printFunction(target: Target, routine: IrFunction): string {
  const liveVariables = findLiveVariables(routine.body);
  const parameters = Object.entries(routine.parameters).map(
    ([name, type]) => `${types[type]}${name}${liveVariables.has(name) ? "" : " UNUSED"}`,
  );
  const result = routine.result === "int" ? "int64_t" : "void";
  const head = `ROUTINE(${getSectionName(routine)}) ${result} ${routine.name}(${parameters.join(", ")}) {`;
  return [`// ${routine.summary}`, head, ...printBody(target, createDialect(target), routine), "}"].join("\n");
}

function printTable({ name, entries }: FunctionTable): string {
  const rows = entries.map((entry) => `  ${entry.name},`);
  return [`static __typeof__(${entries[0].name}) *const ${name}[] = {`, ...rows, "};"].join("\n");
}

/** Prints one translation unit with `entries` and their callees. All are static; the caller appends the exports. */
export function printC(target: Unit, entries: IrFunction[]): string {
  // The lane indices of a wide shuffle would obscure the surrounding code, so each pattern is defined once as a macro.
  const shuffles: string[] = [];
  const intrinsics = { ...target.intrinsics };
  intrinsics.shuffle &&= (x, y, indices) => {
    const emitted = target.intrinsics.shuffle?.("x", "y", indices) as string;
    if (!shuffles.includes(emitted)) shuffles.push(emitted);
    return `shuffle${shuffles.indexOf(emitted)}(${x}, ${y})`;
  };
  const definitions = eliminateDeadCode(entries).map((definition) =>
    "entries" in definition ? printTable(definition) : printFunction({ ...target, intrinsics }, definition),
  );
  const isSingle = target.precision === 4;
  const narrow = target.intrinsics.narrow ? renderTemplate("narrow.c", {}) : "";
  const amx = target.intrinsics.tileDot ? renderTemplate("amx.c", { isSingle, suffix: isSingle ? "ps" : "pd" }) : "";
  return renderTemplate("unit.c", {
    provenance: target.provenance,
    definitions,
    shuffles,
    preamble: narrow + amx,
    header: target.isa.native?.header ?? "",
    vectorType: target.intrinsics.vectorType,
    maskType: target.intrinsics.maskType ?? "",
    real: isSingle ? "float" : "double",
    indexType: isSingle ? "int32_t" : "int64_t",
  });
}
