/**
 * All that the browser entry may use beyond ES2022. tsconfig.browser.json checks it against this in place of the DOM's
 * library, most of which edge runtimes and React Native lack.
 */

// Every host has these.

declare function setTimeout(callback: (value: never) => void, milliseconds?: number): unknown;
declare function clearTimeout(timer: unknown): void;
/** A deployed Cloudflare Worker's clock stands still while it computes. */
declare var performance: { now(): number };

interface AbortSignal {
  readonly aborted: boolean;
  /** React Native's has none. */
  readonly reason?: unknown;
  addEventListener(type: "abort", listener: () => void, options: { once: boolean }): void;
  removeEventListener(type: "abort", listener: () => void): void;
}

// A host may lack any of the rest, so each use is tested first, or its failure is caught.

declare var navigator: { hardwareConcurrency?: number; userAgent?: string } | undefined;

declare namespace WebAssembly {
  class Module {
    constructor(bytes: Uint8Array);
  }
  class Instance {
    constructor(module: Module, imports?: object);
    readonly exports: Record<string, unknown>;
  }
  class Memory {
    constructor(pages: { initial: number; maximum?: number; shared?: boolean });
    readonly buffer: ArrayBuffer;
    grow(pages: number): number;
  }
}

interface Event {
  preventDefault(): void;
}
interface ErrorEvent extends Event {
  readonly message?: string;
}

declare class Worker {
  constructor(url: string);
  onmessage: (event: { data: ArrayBuffer }) => void;
  onerror: (event: Event) => void;
  onmessageerror: (event: Event) => void;
  postMessage(message: object, transfer: ArrayBuffer[]): void;
  terminate(): void;
}

declare class MessageChannel {
  readonly port1: { onmessage: () => void; close(): void };
  readonly port2: { postMessage(message: number): void };
}

declare class Blob {
  constructor(parts: string[], options: { type: string });
}
declare var URL: { createObjectURL(blob: Blob): string; revokeObjectURL(url: string): void };
