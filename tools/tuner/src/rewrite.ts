import type { KernelSet } from "@gemmsmith/generator";
import { rowSchema } from "@gemmsmith/generator/specs/schema";
import { Project, SyntaxKind } from "ts-morph";
import { tunable } from "./candidates.ts";

/** The source of `tiles.ts` with the set in place of its backend's row at `index`. Defaults stay unwritten. */
export function rewriteRow(source: string, index: number, set: KernelSet): string {
  const file = new Project({ useInMemoryFileSystem: true }).createSourceFile("tiles.ts", source);
  const row = file
    .getVariableDeclarationOrThrow("tiles")
    .getInitializerIfKindOrThrow(SyntaxKind.ObjectLiteralExpression)
    .getPropertyOrThrow((property) => property.getSymbol()?.getName() === set.backend)
    .getFirstChildByKindOrThrow(SyntaxKind.ArrayLiteralExpression)
    .getElements()[index];
  const fields = (["dtype", "method", "conj", ...tunable] as const)
    .filter((field) => set[field] !== rowSchema.shape[field].safeParse(undefined).data)
    .map((field) => `${field}: ${JSON.stringify(set[field])}`);
  row.replaceWithText(`{ ${fields.join(", ")} }`);
  return file.getFullText();
}
