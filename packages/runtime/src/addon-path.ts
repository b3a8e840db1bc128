/**
 * Returns the path of a target's addon, relative to this file in src/ or in dist/. Throws if this file is part of an
 * application's bundle or single executable: the same relative path would then name a file outside the package.
 *
 * It is built separately, as CommonJS. There `import.meta.dirname` is `__dirname`, and `import.meta.filename` is
 * `module.filename`, which only a module loader sets to an absolute path: a bundler passes its own `module` object.
 * File tracers such as @vercel/nft evaluate the returned expression to find the files to deploy, and cannot follow the
 * directory through a parameter.
 */
export function addonPath(target: string): string {
  if (!import.meta.filename?.startsWith(import.meta.dirname))
    throw new Error("this copy of gemmsmith is bundled, away from its addon");
  return `${import.meta.dirname}/../dist/native/${target}/gemmsmith.node`;
}
