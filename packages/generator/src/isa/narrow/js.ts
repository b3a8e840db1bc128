/**
 * The narrow types in JavaScript, where a lane is a number with no accessible bits. The conversions are in
 * `numbers.ts`.
 */
import type { Emitter, IntrinsicTable, MemoryIntrinsics } from "../isa.ts";
import { withConversion } from "./lanes.ts";

function createAccess(array: string): MemoryIntrinsics {
  const load: Emitter = (from) => `${array}[${from}]`;
  const store: Emitter = (to, x) => `${load(to)} = ${x}`;
  return { load, loadSplat: load, store, storeFirst: store };
}

const createCallEmitter =
  (name: string): Emitter =>
  (...operands) =>
    `numbers.${name}(${operands.join(", ")})`;

export const createJsHalfIntrinsics = (floats: IntrinsicTable): IntrinsicTable => ({
  ...floats,
  narrow: {
    float16: withConversion(createAccess("shorts"), createCallEmitter("fromFloat16"), createCallEmitter("toFloat16")),
    bfloat16: withConversion(
      createAccess("shorts"),
      createCallEmitter("fromBfloat16"),
      createCallEmitter("toBfloat16"),
    ),
  },
});

const createInfixEmitter =
  (symbol: string): Emitter =>
  (x, y) =>
    `((${x}) ${symbol} (${y}) | 0)`;

export const createJsIntegerIntrinsics = (floats: IntrinsicTable): IntrinsicTable => ({
  ...floats,
  memory: "Int32Array",
  narrow: { byte: createAccess("bytes") },
  splat: (x) => `(${x} | 0)`,
  splatBits: (x) => `(${x} | 0)`,
  add: createInfixEmitter("+"),
  sub: createInfixEmitter("-"),
  mul: (x, y) => `Math.imul(${x}, ${y})`,
  fma: (x, y, sum) => `(${sum} + Math.imul(${x}, ${y}) | 0)`,
  dot: (x, y, sum) => `(${sum} + Math.imul(${x}, ${y}) | 0)`,
  bitAnd: createInfixEmitter("&"),
  bitOr: createInfixEmitter("|"),
  bitXor: createInfixEmitter("^"),
  shiftLeft: createInfixEmitter("<<"),
  shiftRight: createInfixEmitter(">>>"),
  subFields: createInfixEmitter("-"),
  requantize: createCallEmitter("requantize"),
});
