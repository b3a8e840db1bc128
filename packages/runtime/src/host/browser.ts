/** What the runtime needs from a browser. `node.ts` has the same exports. */

import type { Addon } from "./addon.ts";
import type { Thread } from "./thread.ts";

/** A constant undefined lets bundlers remove all code that depends on the addon. */
export const loadAddon: (() => Addon) | undefined = undefined;

export function getDefaultThreadCount(): number {
  // Edge runtimes and React Native have no navigator, or one without a count.
  return globalThis.navigator?.hardwareConcurrency || 1;
}

/**
 * Detects the Cloudflare Workers runtime. Its restrictions appear only in a later request, so feature detection cannot
 * find them.
 */
export const isWorkerd = (): boolean => globalThis.navigator?.userAgent === "Cloudflare-Workers";

export function readEnvironmentVariable(_name: string): string | undefined {
  return undefined;
}

export function startWorker(
  source: string,
  onResponse: (image: ArrayBuffer) => void,
  onError: (cause: unknown) => void,
): Thread {
  const schedule = `const work = ${source};
    onmessage = ({ data }) => { const image = work(data); postMessage(image, [image]); };
    onmessageerror = () => { throw new Error("a message could not be read"); };`;
  const url = URL.createObjectURL(new Blob([schedule], { type: "text/javascript" }));
  const worker = new Worker(url);
  URL.revokeObjectURL(url);
  worker.onmessage = ({ data }) => onResponse(data);
  worker.onerror = worker.onmessageerror = (event: Event) => {
    // The promise reports the error, so the page's uncaught-error handler should not.
    event.preventDefault();
    onError(new Error((event as ErrorEvent).message ?? "it could not start"));
  };
  return {
    post: (message, transfer) => worker.postMessage(message, transfer),
    setKeepAlive: () => {},
    terminate: () => worker.terminate(),
  };
}

/**
 * Resolves after one iteration of the event loop. Unlike a timer, a message is neither delayed by 4 ms nor throttled in
 * a hidden tab.
 */
export function yieldToEventLoop(): Promise<void> {
  // Messages are tasks only in browsers. workerd, which has no workers, delivers them before any timer.
  if (typeof Worker === "undefined" || typeof MessageChannel === "undefined")
    return new Promise((resolve) => setTimeout(resolve));
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}
