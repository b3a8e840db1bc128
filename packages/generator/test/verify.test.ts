import { expect, test } from "vitest";
import {
  declareVariable,
  defineDispatchTable,
  defineFunction,
  emitCall,
  emitIf,
  emitWhile,
} from "../src/ir/builder.ts";
import { int, real, select } from "../src/ir/values.ts";
import { add, load, shuffle, store, zero } from "../src/ir/vector.ts";

const parameters = { p: "ptr", n: "int", flag: "bool" };
const build = (body) => () => defineFunction("subject", "", parameters, body);
const callee = (name, type) => defineFunction(name, "", { n: type }, () => {});

test("a well-typed routine is accepted", () => {
  const body = ({ p, n, flag }) => {
    emitIf(flag, () => store(p.offset(n), add(load(p), zero)));
    emitCall(callee("callee", "int"), { n });
    return n;
  };
  expect(build(body)().result).toBe("int");
});

const faults = {
  "add takes (vec,vec), not (vec, int)": ({ p, n }) => store(p, add(zero, n)),
  "store takes (ptr,vec), not (int, vec)": ({ n }) => store(n, zero),
  "select takes (bool,vec,vec), not (bool, vec, real)": ({ p, flag }) => store(p, select(flag, zero, real(1))),
  "shuffle takes (vec,vec), not (vec, ptr)": ({ p }) => store(p, shuffle(zero, p, [0, 1])),
  "if takes (bool), not (int)": ({ p, n }) => emitIf(n, () => store(p, zero)),
  "while takes (bool), not (ptr)": ({ p }) => emitWhile(p, () => {}),
  "return takes (int), not (ptr)": ({ p }) => p,
  "callee takes (int), not (ptr)": ({ p }) => emitCall(callee("callee", "int"), { n: p }),
  "n takes (int), not (vec)": ({ n }) => {
    n.set(zero);
    return n;
  },
  "entry1 takes (ptr), not (int)": ({ n }) => {
    const entry = ({ axis }) => [`entry${axis}`, (name) => callee(name, axis ? "ptr" : "int")];
    defineDispatchTable("table", { axis: 2 }, entry)({ axis: n }, { n });
  },
  "inner is used outside its scope": ({ flag }) => {
    const escaped = [];
    emitIf(flag, () => escaped.push(declareVariable("inner", int(1))));
    return escaped[0];
  },
};

test.for(Object.keys(faults))("refused: %s", (message) => {
  expect(build(faults[message])).toThrow(`subject: ${message}`);
});
