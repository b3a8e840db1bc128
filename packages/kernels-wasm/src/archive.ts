/** Writes what `unpack.ts` reads. */
import { readFileSync } from "node:fs";
import { compress } from "lzma1";
import { assemble } from "./assemble.ts";
import { type Archive, BACKSLASH, FIRST_DIGIT } from "./unpack.ts";

/** The properties, the dictionary's size and the output's. The reader needs none of them. */
const HEADER_BYTES = 13;
/** The higher levels only have larger dictionaries. */
const LEVEL = 7;

const inDigits = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => byte.toString(2).padStart(8, "0"))
    .join("")
    .replace(/.{1,6}/g, (digit) => {
      const code = FIRST_DIGIT + Number.parseInt(digit.padEnd(6, "0"), 2);
      return String.fromCharCode(code + Number(code >= BACKSLASH));
    });

const decoder = inDigits(assemble("lzma.wat", readFileSync(new URL("lzma.wat", import.meta.url), "utf8")));

export function archive(modules: [name: string, bytes: Uint8Array][]): Archive {
  const text = inDigits(compress(Buffer.concat(modules.map(([, bytes]) => bytes)), LEVEL).subarray(HEADER_BYTES));
  let end = 0;
  const spans = modules.map(([name, { length }]) => {
    end += length;
    return [name, [end - length, end]];
  });
  return { decoder, text, spans: Object.fromEntries(spans) };
}
