import loadWabt from "wabt";

const features = { relaxed_simd: true, threads: true };
const wabt = await loadWabt();

/** Assembles and validates one module. */
export function assemble(name: string, wat: string): Uint8Array<ArrayBuffer> {
  const module = wabt.parseWat(name, wat, features);
  try {
    (module.validate as (enabled: typeof features) => void)(features);
    return Uint8Array.from(module.toBinary({}).buffer);
  } finally {
    module.destroy();
  }
}
