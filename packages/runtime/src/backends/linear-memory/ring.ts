/**
 * The region of a linear memory that caches the micropanels of prepacked operands. New micropanels overwrite the
 * oldest, which are packed again if their operand is still in use, so dropping an operand needs no notification.
 */
import { MAX_RETAINED_BYTES, roundUpToCacheLine, type Workspace } from "../workspace.ts";

export interface RingAllocation {
  start: number;
  bytes: number;
  generation: number;
}

export class Ring {
  private readonly workspace: Workspace;
  private readonly start: number;
  private readonly maxEnd: number;
  /** Operands that are used once and dropped never occupy more than the initial limit. */
  private limit: number;
  private head: number;
  private generation = 0;
  /** The total bytes of freed allocations. */
  private freed = 0;

  /** The ring is below the workspace's stack, from `start` to at most `maxEnd`. */
  constructor(workspace: Workspace, start: number, maxEnd: number) {
    this.workspace = workspace;
    this.head = this.start = start;
    this.maxEnd = maxEnd;
    this.limit = start + MAX_RETAINED_BYTES;
  }

  isLive({ start, generation }: RingAllocation): boolean {
    return generation === this.generation || (generation === this.generation - 1 && start >= this.head);
  }

  /** Raises the limit for an operand that is reused after eviction. A negative `bytes` lowers it again. */
  growLimit(bytes: number): void {
    this.limit += 2 * bytes;
  }

  /**
   * Invalidates every allocation, so that the memory can serve as scratch space. Returns whether there may have been
   * any.
   */
  clear(): boolean {
    const { workspace, start } = this;
    if (workspace.activeCalls > 0 || workspace.top === start) return false;
    this.head = workspace.top = start;
    this.generation += 2;
    this.freed = 0;
    return true;
  }

  /** The memory is released once half of a large ring has been freed. */
  free(allocation: RingAllocation): void {
    const { workspace } = this;
    if (this.isLive(allocation)) this.freed += allocation.bytes;
    if (workspace.activeCalls === 0 && workspace.top > MAX_RETAINED_BYTES && 2 * this.freed >= workspace.top)
      workspace.reset();
  }

  /** Returns undefined if the memory cannot hold `requestedBytes`, or the stack is in use. */
  allocate(requestedBytes: number): RingAllocation | undefined {
    const [{ workspace }, bytes] = [this, roundUpToCacheLine(requestedBytes)];
    if (this.start + bytes > this.maxEnd || workspace.activeCalls > 0) return undefined;
    if (this.head + bytes > Math.min(this.limit, this.maxEnd) && this.head > this.start) {
      this.head = this.start;
      this.generation++;
    }
    const start = this.head;
    workspace.ensureCapacity(start + bytes);
    this.head += bytes;
    workspace.top = Math.max(workspace.top, this.head);
    return { start, bytes, generation: this.generation };
  }
}
