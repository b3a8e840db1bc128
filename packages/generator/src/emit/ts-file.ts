/** Helpers for printing generated TypeScript files. */
import { Project, type SourceFile, VariableDeclarationKind } from "ts-morph";

const project = new Project({ useInMemoryFileSystem: true });

/** `origin` is the name of the file's source, or the complete lines of its header comment. */
export function printSourceFile(origin: string | string[], fill: (file: SourceFile) => void): string {
  const file = project.createSourceFile("generated.ts", "", { overwrite: true });
  fill(file);
  const provenance = Array.isArray(origin) ? origin : [`Generated from ${origin}. Do not edit.`];
  return [...provenance.map((line) => `// ${line}`), file.getFullText()].join("\n");
}

export function declareExportedConst(name: string, type: string, initializer: string) {
  return {
    isExported: true,
    declarationKind: VariableDeclarationKind.Const,
    declarations: [{ name, type, initializer }],
  };
}

export const printUnion = (names: readonly string[]): string => names.map((name) => JSON.stringify(name)).join(" | ");
