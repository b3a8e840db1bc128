/** A real bias of a complex product. The kernels read it in place, as a planar matrix whose imaginary plane is zero. */
import type { Binding } from "../backends/backend.ts";
import { type ArrayKind, allocateArray, createSubarray, elementTypes, type ScalarArray } from "../matrix/arrays.ts";
import { countElements, getExtent } from "../matrix/layout.ts";
import type { AnyDType, AnyMatrix } from "../matrix/types.ts";

/** Never written, so all calls share them. */
const zeroPlanes: Partial<Record<ArrayKind, ScalarArray>> = {};

export const isRealBias = (bias: AnyMatrix | undefined, dtype: AnyDType): bias is AnyMatrix =>
  bias !== undefined && elementTypes[bias.dtype].parts < elementTypes[dtype].parts;

export class RealBias {
  private readonly kind: ArrayKind;
  /** The scalars from the lowest element to the first one, and to just after the highest. */
  private readonly origin: number;
  private readonly length: number;

  constructor({ dtype, shape, strides }: AnyMatrix) {
    const [low, high] = countElements(shape) > 0 ? getExtent({ shape, strides, offset: 0 }) : [0, -1];
    this.kind = elementTypes[dtype].kind;
    this.origin = 0 - low;
    this.length = high - low + 1;
  }

  /** Converts a validated binding. The planes share an offset, so it is rebased to keep the zero plane short. */
  toPlanar({ data, offset }: Binding): Binding {
    const { kind, origin, length } = this;
    if ((zeroPlanes[kind]?.length ?? -1) < length) zeroPlanes[kind] = allocateArray(kind, length);
    const realPlane = length === 0 ? data : createSubarray(data, offset - origin, length);
    return { data: realPlane, imag: zeroPlanes[kind], offset: origin };
  }
}
