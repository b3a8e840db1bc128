/**
 * Consecutive compiled calls. A segment copies the scalars that it reads into the program's memory, and writes the
 * caller's arrays only after its last node, so one that stops early can be replayed as ordinary calls.
 */
import { elementTypes } from "@gemmsmith/runtime/matrix/arrays";
import { forEachOffset, getExtent, type Layout } from "@gemmsmith/runtime/matrix/layout";
import { getByteDistance } from "@gemmsmith/runtime/matrix/overlap";
import { allocatePooled } from "@gemmsmith/runtime/matrix/pool";
import { type Node, type Operand, OVERREAD_BYTES } from "../graph.ts";
import type { Frame } from "../trace/frame.ts";
import { isExternal, type Storage } from "../trace/matrix.ts";
import { isZero, mapOperands, type StorageOperand } from "../trace/nodes.ts";
import type { Call } from "../trace/trace.ts";
import { Transfer } from "./transfer.ts";

/** How a segment uses one storage. */
interface Usage {
  storage: Storage;
  storageIndex: number;
  scalarBytes: number;
  /** Whether the segment allocates the storage. Its scalars are then not tracked. */
  isAllocated: boolean;
  /** The range of scalars that it accesses, and the byte address of the first. */
  start: number;
  end: number;
  address: number;
  /** The scalars that it reads before any write, and those that it writes. */
  loaded: Set<number>;
  written: Set<number>;
  /** Call indices. */
  firstWrite: number;
  lastWrite: number;
  lastRead: number;
  /** The number of operands that read it. */
  readCount: number;
}

const ALIGNMENT = 16;

/** Returns the layout, in scalars, of the operand's part in each of its planes. */
export function getScalarLayout({ dtype, shape, strides, address, planes }: StorageOperand): Layout {
  const { bytes, parts } = elementTypes[dtype];
  const storedShape = shape.map((length, axis) => (strides[axis] === 0 ? 1 : length));
  return { shape: [...storedShape, parts / planes.length], strides: [...strides, 1], offset: address / bytes };
}

/** Returns whether the deferred write of `x` could be observed, or reordered, if `y` were the same memory. */
const isHazard = (x: Usage, y: Usage): boolean =>
  x.lastWrite >= 0 && (y.lastRead > x.firstWrite || (y.firstWrite <= x.lastWrite && x.firstWrite <= y.lastWrite));

function isOverlapping(x: Usage, y: Usage, { arrays, bases }: Frame): boolean {
  const distance = getByteDistance(arrays[x.storageIndex], arrays[y.storageIndex]);
  if (distance === undefined) return false;
  const [xBase, yBase] = [bases[x.storageIndex], bases[y.storageIndex]];
  return (
    (xBase + x.start) * x.scalarBytes < distance + (yBase + y.end) * y.scalarBytes &&
    distance + (yBase + y.start) * y.scalarBytes < (xBase + x.end) * x.scalarBytes
  );
}

export class Segment {
  private readonly calls: Pick<Call, "nodes" | "allocated">[];
  private readonly usages = new Map<Storage, Usage>();
  /** Pairs of the caller's storages that must not overlap, flattened. */
  private readonly hazards: Usage[] = [];
  private loads: Transfer[] = [];
  private stores: Transfer[] = [];
  private capturedStores: Transfer[] = [];
  private allocations: Usage[] = [];

  constructor(calls: Pick<Call, "nodes" | "allocated">[]) {
    this.calls = calls;
    for (const [callIndex, { nodes, allocated }] of calls.entries()) {
      for (const storage of allocated)
        Object.assign(this.getUsage(storage), { isAllocated: true, start: 0, end: storage.length });
      for (const node of nodes as Node[]) {
        if (node.kind === "product" && !isZero(node.beta)) this.addAccess(node.c as StorageOperand, false, callIndex);
        mapOperands(node, (operand, isWritten) => this.addAccess(operand, isWritten, callIndex));
      }
    }
    const external = [...this.usages.values()].filter(({ storage }) => isExternal(storage));
    for (const [index, x] of external.entries())
      for (const y of external.slice(0, index)) if (isHazard(x, y) || isHazard(y, x)) this.hazards.push(x, y);
  }

  private getUsage(storage: Storage): Usage {
    const usage = this.usages.get(storage) ?? {
      storage,
      storageIndex: storage.index,
      scalarBytes: storage.kind === "Float64Array" ? 8 : 4,
      isAllocated: false,
      start: storage.length,
      end: 0,
      address: 0,
      loaded: new Set(),
      written: new Set(),
      firstWrite: this.calls.length,
      lastWrite: -1,
      lastRead: -1,
      readCount: 0,
    };
    this.usages.set(storage, usage);
    return usage;
  }

  private addAccess(operand: StorageOperand, isWritten: boolean, callIndex: number): Operand {
    const layout = getScalarLayout(operand);
    const [low, high] = getExtent(layout);
    for (const storage of operand.planes) {
      const usage = this.getUsage(storage);
      if (!isWritten) usage.readCount++;
      if (usage.isAllocated) continue;
      usage.start = Math.min(usage.start, low);
      usage.end = Math.max(usage.end, high + 1);
      usage[isWritten ? "lastWrite" : "lastRead"] = callIndex;
      if (isWritten) usage.firstWrite = Math.min(usage.firstWrite, callIndex);
      forEachOffset(layout, (index) => usage.written.has(index) || usage[isWritten ? "written" : "loaded"].add(index));
    }
    return operand;
  }

  /** Returns the storages that it writes but does not allocate. */
  getModifiedStorages(): Storage[] {
    return [...this.usages.values()].filter(({ written }) => written.size > 0).map(({ storage }) => storage);
  }

  /** Assigns memory from the byte address `start`. Returns the address after it. */
  assignAddresses(start: number): number {
    let address = start;
    for (const usage of this.usages.values()) {
      usage.address = address;
      address += Math.ceil(((usage.end - usage.start) * usage.scalarBytes + OVERREAD_BYTES) / ALIGNMENT) * ALIGNMENT;
    }
    return address;
  }

  /** Returns the byte address of the scalar at `index` of `storage`. */
  getAddress(storage: Storage, index: number): number {
    const { address, start, scalarBytes } = this.getUsage(storage);
    return address + (index - start) * scalarBytes;
  }

  /** Returns the nodes, with the addresses that `assignAddresses` chose. `isShared` is true of results that outlast it. */
  relocateNodes(isShared: (storage: Storage) => boolean): Node[] {
    const isReadOnce = (storage: Storage): boolean => {
      const { isAllocated, readCount } = this.getUsage(storage);
      return isAllocated && readCount === 1 && !isShared(storage);
    };
    const relocate = ({ planes, ...operand }: StorageOperand): Operand => {
      const { bytes } = elementTypes[operand.dtype];
      const [address, imagAddress] = planes.map((plane) => this.getAddress(plane, operand.address / bytes));
      return {
        ...operand,
        address,
        isOnlyRead: planes.every(isReadOnce),
        imagOffset: planes.length > 1 ? (imagAddress - address) / bytes : operand.imagOffset,
      };
    };
    return this.calls.flatMap(({ nodes }) => (nodes as Node[]).map((node) => mapOperands(node, relocate)));
  }

  /** Creates the transfers. `isLive` returns whether a storage's values are needed after the segment. */
  bindMemory(buffer: ArrayBufferLike, isLive: (storage: Storage) => boolean): void {
    const usages = [...this.usages.values()].sort((x, y) => x.firstWrite - y.firstWrite);
    const createTransfer = ({ storage }: Usage, indices: Iterable<number>): Transfer =>
      new Transfer(
        storage,
        [...indices].sort((x, y) => x - y),
        buffer,
        (index) => this.getAddress(storage, index),
      );
    this.loads = usages.filter(({ loaded }) => loaded.size > 0).map((usage) => createTransfer(usage, usage.loaded));
    const stored = usages.filter(
      ({ storage, isAllocated, written }) => (isAllocated || written.size > 0) && isLive(storage),
    );
    this.stores = stored.map((usage) =>
      createTransfer(usage, usage.isAllocated ? new Array(usage.end).keys() : usage.written),
    );
    this.capturedStores = this.stores.filter((_, index) => stored[index].storage.origin === "captured");
    this.allocations = stored.filter(({ isAllocated }) => isAllocated);
    for (const { loaded, written } of usages) for (const indices of [loaded, written]) indices.clear();
  }

  /** Copies the inputs in. Returns false if only ordinary calls handle these arrays. */
  load(frame: Frame): boolean {
    const { hazards, loads, capturedStores } = this;
    for (let index = 0; index < hazards.length; index += 2)
      if (isOverlapping(hazards[index], hazards[index + 1], frame)) return false;
    for (let index = 0; index < capturedStores.length; index++)
      if (!capturedStores[index].isInBounds(frame)) return false;
    for (let index = 0; index < loads.length; index++) if (!loads[index].load(frame)) return false;
    return true;
  }

  /** Allocates the new results, and copies the outputs out. */
  store(frame: Frame): void {
    const { allocations, stores } = this;
    for (let index = 0; index < allocations.length; index++) {
      const { storage, storageIndex, end, scalarBytes } = allocations[index];
      frame.arrays[storageIndex] = allocatePooled(storage.kind, end, scalarBytes);
    }
    for (let index = 0; index < stores.length; index++) stores[index].store(frame);
  }
}
