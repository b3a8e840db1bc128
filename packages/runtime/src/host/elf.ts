import { fs } from "./builtins.ts";

const ELF_MAGIC = 0x7f454c46;
const ELF_64_LITTLE_ENDIAN = 0x0201;
/** Linkers place the program header table directly after the file header. */
const HEADER_BYTES = 4096;

/** Returns the file offset at which the last segment ends, or 0 if the file is not 64-bit little-endian ELF. */
function getSegmentsEnd(header: DataView): number {
  if (header.getUint32(0) !== ELF_MAGIC || header.getUint16(4) !== ELF_64_LITTLE_ENDIAN) return 0;
  const readUint64 = (offset: number): number => Number(header.getBigUint64(offset, true));
  const [table, entryBytes, count] = [readUint64(32), header.getUint16(54, true), header.getUint16(56, true)];
  let end = table + count * entryBytes;
  if (end > HEADER_BYTES) return end;
  for (let index = 0, entry = table; index < count; index++, entry += entryBytes) {
    end = Math.max(end, readUint64(entry + 8) + readUint64(entry + 32));
  }
  return end;
}

function readHeader(path: string): Buffer {
  const [file, header] = [fs.openSync(path, "r"), Buffer.alloc(HEADER_BYTES)];
  try {
    fs.readSync(file, header, 0, HEADER_BYTES, 0);
    return header;
  } finally {
    fs.closeSync(file);
  }
}

/**
 * Linux's `dlopen` maps segments without checking the file's length, and the process receives SIGBUS at the first
 * missing page. The macOS and Windows loaders check it themselves. A size recorded at build time would not survive
 * stripping or signing, so it is read from the file's headers.
 */
export function checkNotTruncated(path: string): void {
  const [{ size }, needed] = [fs.statSync(path), getSegmentsEnd(new DataView(readHeader(path).buffer))];
  if (size < needed) throw new Error(`it is truncated: ${size} bytes, of at least ${needed}`);
}
