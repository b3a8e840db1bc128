/** A host-independent worker. It responds to each message with one buffer. */
export interface Thread {
  post(message: object, transfer: ArrayBuffer[]): void;
  /** Sets whether the worker keeps the process alive. */
  setKeepAlive(keepsAlive: boolean): void;
  terminate(): void;
}
