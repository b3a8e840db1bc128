/** Tests how a call's inputs overlap its C in memory. */

import type { Binding } from "../backends/backend.ts";
import { elementTypes, type ScalarArray } from "../matrix/arrays.ts";
import { createError } from "../matrix/errors.ts";
import type { Layout } from "../matrix/layout.ts";
import { createDisjointTest, getByteDistance, havePlanesOverlap } from "../matrix/overlap.ts";
import type { AnyMatrix } from "../matrix/types.ts";
import { getElementStride } from "../plan/gemm/methods.ts";
import {
  type Axis,
  BIAS,
  C,
  callerBuffers,
  coincidesWithC,
  type Format,
  getBufferLayout,
  type Problem,
} from "../plan/problem.ts";

/** Returns the elements of `buffer` that `problem` accesses, as a matrix. */
export function getBufferMatrix(problem: Problem, buffer: number, { data, imag, offset }: Binding): AnyMatrix {
  const { dtype, conj } = problem.formats[buffer] as Format;
  return { ...getBufferLayout(problem, buffer), dtype, data, imag, offset, conj };
}

/** Returns the bytes per unit of offset in one of the buffer's arrays. */
function getOffsetStepBytes(problem: Problem, buffer: number): number {
  const format = problem.formats[buffer] as Format;
  return getElementStride(format) * elementTypes[format.dtype].bytes;
}

function getByteLayout(problem: Problem, buffer: number): Layout {
  const [{ shape, strides }, bytes] = [getBufferLayout(problem, buffer), getOffsetStepBytes(problem, buffer)];
  return { shape: [...shape, bytes], strides: [...strides.map((stride) => stride * bytes), 1], offset: 0 };
}

export type OverlapRelation = "disjoint" | "same" | "overlapping";

/** Tests one buffer for overlap with C. Everything that depends only on their layouts is precomputed. */
export class OverlapTest {
  private readonly problem: Problem;
  private readonly isDisjointAt: (distance: number) => boolean;
  private readonly coincides: boolean;
  private readonly inputStep: number;
  private readonly cStep: number;

  constructor(problem: Problem, buffer: number) {
    this.problem = problem;
    this.isDisjointAt = createDisjointTest(getByteLayout(problem, C), getByteLayout(problem, buffer));
    this.coincides = coincidesWithC(problem, buffer);
    this.inputStep = getOffsetStepBytes(problem, buffer);
    this.cStep = getOffsetStepBytes(problem, C);
  }

  /** Creates a test for two matrices that are not operands of one product. `classify` takes them in the same order. */
  static between(input: AnyMatrix, c: AnyMatrix): OverlapTest {
    const getAxes = ({ shape, strides }: AnyMatrix, buffer: number): Axis[] =>
      shape.map((length, axis) => ({
        length,
        strides: callerBuffers.map((other) => (other === buffer ? strides[axis] : 0)),
      }));
    const [inputFormat, cFormat] = [input, c].map(({ dtype, imag, conj }) => ({
      dtype,
      planar: imag !== undefined,
      conj,
    }));
    const batch = [...getAxes(input, BIAS), ...getAxes(c, C)];
    return new OverlapTest(
      {
        formats: [undefined, undefined, cFormat, inputFormat],
        batch,
        rows: [],
        cols: [],
        depth: [],
        alpha: 0,
        beta: 0,
      },
      BIAS,
    );
  }

  private compare(input: ScalarArray | undefined, c: ScalarArray | undefined, shift: number): OverlapRelation {
    const bytes = input && c && getByteDistance(c, input);
    if (bytes === undefined) return "disjoint";
    return this.coincides && bytes + shift === 0
      ? "same"
      : this.isDisjointAt(bytes + shift)
        ? "disjoint"
        : "overlapping";
  }

  /** Returns "same" if the input is identical to C, element for element. */
  classify(input: Binding, c: Binding): OverlapRelation {
    const shift = input.offset * this.inputStep - c.offset * this.cStep;
    const first = this.compare(input.data, c.data, shift);
    if (!input.imag && !c.imag) return first;
    const crossed =
      this.compare(input.data, c.imag, shift) !== "disjoint" || this.compare(input.imag, c.data, shift) !== "disjoint";
    return !crossed && first === this.compare(input.imag, c.imag, shift) ? first : "overlapping";
  }

  /** For the buffer C itself: throws if its real and imaginary parts share an element. */
  checkPlanes(c: Binding): void {
    if (this.compare(c.imag, c.data, 0) === "disjoint" || !havePlanesOverlap(getBufferMatrix(this.problem, C, c)))
      return;
    throw createError("OVERLAP", "c.imag: expected elements apart from c.data's, got some in common");
  }
}
