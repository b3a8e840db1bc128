/** A js unit's routines, which work in the buffer that they were last given. */
export type JsInstance = { attach(buffer: ArrayBuffer): void };

/** Returns a unit's module. It is cached, unless `transform` is given to rewrite its bytes before compilation. */
export type UnitCompiler = (
  unit: string,
  transform?: (bytes: Uint8Array<ArrayBuffer>) => Uint8Array<ArrayBuffer>,
) => WebAssembly.Module;

/**
 * One library's kernels for the wasm and js backends, by unit. Each half is behind a function, so that in Node it is
 * not read from disk until it is needed.
 */
export interface PortableKernels {
  wasm(): UnitCompiler;
  js(): Record<string, () => JsInstance>;
}
