// What TypeScript users see of the built package. After adding to the API, accept it with `vitest run declarations -u`.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as ts from "typescript/ast/is";
import { expect, test } from "vitest";
import { TESTS } from "./support/node.ts";
import { compiler, project } from "./support/typescript.ts";

const ENTRIES = ["gemmsmith", "gemmsmith/blas", "gemmsmith/linalg", "gemmsmith/compile"];
const usage = readdirSync(join(TESTS, "types")).map((name) => `types/${name}`);
const { program, fileOf, errors } = project({
  ...Object.fromEntries(usage.map((name) => [name, readFileSync(join(TESTS, name), "utf8")])),
  "entries.ts": ENTRIES.map((entry) => `import {} from "${entry}";`).join("\n"),
});

const checker = program.getProject().checker;
const exported = fileOf("entries.ts").statements.map(({ moduleSpecifier }) =>
  checker.getExportsOfModule(checker.getSymbolAtLocation(moduleSpecifier)).map(({ name }) => name),
);
const nameOf = (statement) => (statement.declarationList?.declarations[0] ?? statement).name?.text ?? "";
const declarations = program
  .getSourceFileNames()
  .filter((fileName) => fileName.includes("/runtime/dist/"))
  .flatMap((fileName) => [...program.getSourceFile(fileName).statements])
  .filter((statement) => !ts.isImportDeclaration(statement) && !ts.isExportDeclaration(statement))
  .sort((x, y) => nameOf(x).localeCompare(nameOf(y), "en"));

test("typed programs compile, and their marked mistakes do not", () => expect(errors()).toBe(""));

test("every option accepts undefined, under exactOptionalPropertyTypes too", () => {
  const source = `import { copy, matmul, matrix } from "gemmsmith"; import { svd } from "gemmsmith/linalg";
    const a = copy(matrix([[1]]), { order: undefined, out: undefined });
    svd(matmul(a, a, { alpha: undefined, bias: undefined }), { full: undefined, out: { u: undefined } });`;
  expect(project({ "exact.ts": source }, { exactOptionalPropertyTypes: true }).errors("exact.ts")).toBe("");
});

test("the commonest mistakes get a short error that names them", () => {
  const mistakes = {
    "matmul(d, d, { alpha: { re: 0, im: 1 } })": "Type '1' is not assignable to type 'Zero'",
    'view(new Float32Array(2), [1], { dtype: "complex128" })': `'"complex64" | "float32"`,
    "view(new Int16Array(1), [1])": "a typed array of a supported type",
    "view([1, 2], [2])": "a typed array of a supported type",
    "view(new Float64Array(1), [1], { ofset: 0 })": "Did you mean to write 'offset'?",
  };
  const preamble = 'import { matmul, matrix, view } from "gemmsmith"; const d = matrix([[1]]);';
  const wrong = project(Object.fromEntries(Object.keys(mistakes).map((call, i) => [`${i}.ts`, preamble + call])));
  for (const [index, words] of Object.values(mistakes).entries()) {
    const message = wrong.errors(`${index}.ts`);
    expect(message).toContain(words);
    expect(message.split("\n").length, message).toBeLessThanOrEqual(3);
  }
});

test("every type that a public signature names is exported", () => {
  const types = declarations.filter((each) => !ts.isFunctionDeclaration(each) && !ts.isVariableStatement(each));
  expect(types.map(nameOf).filter((name) => !exported.flat().includes(name))).toEqual([]);
});

test("the public declarations are unchanged", async () => {
  // By name, and without comments or imports, so that moving code between files changes nothing here.
  const lines = [
    ...ENTRIES.map((entry, index) => `// ${entry} exports ${exported[index].toSorted().join(", ")}`),
    ...declarations.map((each) => compiler.printer.printNode(each).replace(/^export /, "")),
  ];
  await expect(`${lines.join("\n")}\n`).toMatchFileSnapshot("snapshots/declarations.txt");
});
