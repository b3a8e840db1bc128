/** `npm run generate`: writes every generated file, and prints each kernel's tile and register use. */
import { generate, libraries, outputDirectory, resolveSpecs, SpecError, tiles, writeFiles } from "./index.ts";

try {
  const sets = resolveSpecs(tiles);
  writeFiles(outputDirectory, generate(sets, libraries));
  for (const { name, mr, nr, budget } of sets)
    console.log(`${name.padEnd(34)}${`${mr} x ${nr}`.padEnd(9)}${budget.text}`);
} catch (error) {
  if (!(error instanceof SpecError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
