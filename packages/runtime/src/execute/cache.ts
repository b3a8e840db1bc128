/** Caches prepared calls, so that a call with the same signature skips validation and planning. */

/** Half the addon's program slots, so that explicit plans keep their slots while the cache is churning. */
const CAPACITY = 2048;
/** The maximum number of entries per hash. */
const WAYS = 4;

const NONE: never[] = [];

/** JavaScript engines look up a 30-bit key without allocating. */
const getKey = (hash: number): number => hash >>> 2;

export const mixHash = (hash: number, value: number): number =>
  (Math.imul(hash ^ value, 0x9e3779b1) + (hash >>> 15)) | 0;

export class CallCache<Entry extends { next: Entry | undefined }> {
  private latest: Pick<Entry, "next"> = { next: undefined };
  private readonly entries = new Map<number, Entry[]>();
  /** One key per inserted entry, in arbitrary order. */
  private readonly keys: number[] = [];
  private random = 1;

  /**
   * The entry that followed the latest entry last time. Programs repeat their calls in order, so most lookups need no
   * hash.
   */
  get predicted(): Entry | undefined {
    return this.latest.next;
  }

  /** Returns the entry with this `hash` that `matches`, and records its use. */
  find(hash: number, matches: (entry: Entry) => boolean): Entry | undefined {
    const entry = this.getCandidates(hash).find(matches);
    return entry && this.use(entry);
  }

  private getCandidates(hash: number): readonly Entry[] {
    return this.entries.get(getKey(hash)) ?? NONE;
  }

  use(entry: Entry): Entry {
    const { latest } = this;
    if (latest.next !== entry) latest.next = entry;
    if (latest !== entry) this.latest = entry;
    return entry;
  }

  insert(hash: number, entry: Entry): Entry {
    const key = getKey(hash);
    if (this.getCandidates(hash).length === WAYS) this.evict(key);
    else this.keys[this.findFreeSlot()] = key;
    this.entries.set(key, [entry, ...this.getCandidates(hash)]);
    return this.use(entry);
  }

  private evict(key: number): void {
    const bucket = this.entries.get(key) as Entry[];
    // Otherwise evicted entries would keep each other alive.
    (bucket.pop() as Entry).next = undefined;
    if (bucket.length === 0) this.entries.delete(key);
  }

  /**
   * Evicts a random entry if the cache is full. Evicting the oldest would miss on every call of a cycle slightly longer
   * than the capacity.
   */
  private findFreeSlot(): number {
    if (this.keys.length < CAPACITY) return this.keys.length;
    this.random = (Math.imul(this.random, 1664525) + 1013904223) | 0;
    const slot = (this.random >>> 16) % CAPACITY;
    this.evict(this.keys[slot]);
    return slot;
  }
}
