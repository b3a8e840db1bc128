/** wasm modules as one string, so that the package has no assets. They are much alike, and so are compressed together. */
import type { UnitCompiler } from "./library.ts";

export interface Archive {
  /** The module of lzma.wat, and the stream that it decodes. Both have six bits to a character. */
  decoder: string;
  text: string;
  /** Where each module starts and ends among the bytes. */
  spans: Record<string, number[]>;
}

/** The 64 characters from this one on are the digits. None needs an escape but the backslash, which is left out. */
export const FIRST_DIGIT = 61;
export const BACKSLASH = 92;

/** After the decoder's models. */
const OUTPUT = 32768;

function bytesOf(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array((3 * text.length) >> 2);
  for (let at = 0, bits = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    bits = (bits << 6) | (code - FIRST_DIGIT - (code > BACKSLASH ? 1 : 0));
    if (at & 3) bytes[at - (at >> 2) - 1] = bits >> (6 - 2 * (at & 3));
  }
  return bytes;
}

/** Gives each module's bytes. */
export function reader({ decoder, text, spans }: Archive): (name: string) => Uint8Array<ArrayBuffer> {
  const end = OUTPUT + Math.max(...Object.values(spans).flat());
  const memory = new WebAssembly.Memory({ initial: Math.ceil((end + text.length) / 65536) });
  new Uint8Array(memory.buffer).set(bytesOf(text), end);
  const { decode } = new WebAssembly.Instance(new WebAssembly.Module(bytesOf(decoder)), { env: { memory } }).exports;
  (decode as (at: number, end: number) => void)(OUTPUT, end);
  const bytes = new Uint8Array(memory.buffer, OUTPUT, end - OUTPUT).slice();
  return (name) => bytes.subarray(...spans[name]);
}

/** Gives each module by its name. None is compiled until it is first asked for. */
export function compiler(archive: Archive): UnitCompiler {
  const [read, compiled] = [reader(archive), {} as Record<string, WebAssembly.Module>];
  return (name, transform) => {
    if (transform) return new WebAssembly.Module(transform(read(name)));
    compiled[name] ??= new WebAssembly.Module(read(name));
    return compiled[name];
  };
}
