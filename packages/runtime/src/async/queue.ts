/**
 * Asynchronous products run one at a time, so each can use every core, and only one holds workspace and an unread C.
 */
import { isWorkerd } from "#host";
import type { Computation } from "./snapshot.ts";

let queueTail: Promise<unknown> | undefined;

/**
 * In workerd a request's timers end with the request, and its products then never complete. There, the queue holds only
 * calls with no `await` between them, which belong to one request.
 */
function resetQueue(): void {
  queueTail = undefined;
}

/** React Native's signals have no `reason`, and no `throwIfAborted`. */
const getAbortReason = ({ reason }: AbortSignal): unknown =>
  reason === undefined ? Object.assign(new Error("the product was aborted"), { name: "AbortError" }) : reason;

export function throwIfAborted(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw getAbortReason(signal);
}

interface AbortListeners {
  all: Set<() => void>;
  notify(): void;
}

/**
 * Each signal has one DOM listener for all calls, because adding and removing listeners takes time linear in their
 * number.
 */
const abortListeners = new WeakMap<AbortSignal, AbortListeners>();

/** The listener is a closure, since under workerd's older compatibility dates its `this` is not the signal. */
function getAbortListeners(signal: AbortSignal): AbortListeners {
  const all = new Set<() => void>();
  const notify = (): void => {
    for (const abort of all) abort();
  };
  const cached = abortListeners.get(signal) ?? { all, notify };
  abortListeners.set(signal, cached);
  return cached;
}

/** Returns a function that removes the listener. */
function addAbortListener(signal: AbortSignal, abort: () => void): () => void {
  const { all, notify } = getAbortListeners(signal);
  if (all.size === 0) signal.addEventListener("abort", notify, { once: true });
  all.add(abort);
  return () => {
    if (all.delete(abort) && all.size === 0) signal.removeEventListener("abort", notify);
  };
}

/** Queues `computation`, and calls `onComplete` after it unless `signal` is aborted first. */
export function enqueueComputation(
  computation: Computation,
  signal: AbortSignal | undefined,
  onComplete: () => void,
): Promise<void> {
  let [started, isAborted] = [false, false];
  return new Promise((resolve, reject) => {
    const removeListener =
      signal &&
      addAbortListener(signal, () => {
        if (!started && !isAborted) computation.release();
        isAborted = true;
        reject(getAbortReason(signal));
      });
    if (isWorkerd()) Promise.resolve().then(resetQueue);
    queueTail = (queueTail ?? Promise.resolve())
      .then(async () => {
        if (isAborted) return;
        started = true;
        try {
          await computation.run(() => isAborted);
          // Another listener may have stopped the event's propagation.
          throwIfAborted(signal);
          if (!isAborted) onComplete();
          resolve();
        } finally {
          computation.release();
        }
      })
      .catch(reject)
      .finally(removeListener);
  });
}
