import { join } from "node:path";
import { createFileSystemLayer } from "typescript/fs";
import { API, formatDiagnostics, ModuleKind } from "typescript/sync";
import { afterAll } from "vitest";
import { TESTS } from "./node.ts";

const OPTIONS = {
  strict: true,
  noEmit: true,
  module: ModuleKind.NodeNext,
  lib: ["lib.es2022.d.ts", "lib.dom.d.ts"],
  types: [],
  skipDefaultLibCheck: true,
};

export const compiler = new API({ cwd: TESTS });
afterAll(() => compiler.close());

/** A user's strict project, in which "gemmsmith" is the built package. `sources` maps file names to their text. */
export function project(sources, options = {}) {
  const files = Object.entries(sources).map(([name, text]) => [join(TESTS, name), text]);
  const [program] = compiler.createSnapshot({
    fileSystem: createFileSystemLayer(files),
    createPrograms: [{ rootFiles: files.map(([path]) => path), compilerOptions: { ...OPTIONS, ...options } }],
  }).operation.createdPrograms;
  const fileOf = (name) => program.getSourceFile(join(TESTS, name));
  /** With no name, those of every file, the package's own declarations among them. */
  const errors = (name?) => {
    const path = name && join(TESTS, name);
    const diagnostics = [
      ...program.getProgramDiagnostics(),
      ...program.getGlobalDiagnostics(),
      ...program.getSyntacticDiagnostics(path),
      ...program.getSemanticDiagnostics(path),
    ];
    return formatDiagnostics(diagnostics, program).trim();
  };
  return { program, fileOf, errors };
}
