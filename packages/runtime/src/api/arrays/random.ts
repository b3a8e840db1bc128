/** Seeded random matrices, with the same bits on every host. */

import { mersenne } from "pure-rand/generator/mersenne";
import { isComplex, resolveDType } from "../../arrays/arguments.ts";
import { checkInteger, checkKeys, checkShape } from "../../dispatch/check.ts";
import { elementTypes, type FloatArray } from "../../matrix/arrays.ts";
import { log } from "../../matrix/elementary.ts";
import { checkExtraArguments } from "../../matrix/extra-arguments.ts";
import { countElements } from "../../matrix/layout.ts";
import { tracer } from "../../matrix/tracing.ts";
import type { DType, Matrix } from "../../matrix/types.ts";
import { type Generation, generateMatrix, prepareGeneration } from "./assembly.ts";
import type { GenerationOptions } from "./types.ts";

/** A stream of pseudorandom numbers. Each call continues it, in row-major order. */
export interface Random {
  /** Uniform on [0, 1), in each part of a complex type. */
  uniform<T extends DType = "float64">(shape: readonly number[], options?: GenerationOptions<T>): Matrix<T>;
  /** Normal, with mean 0 and variance 1. Each part of a complex type has variance 1/2. */
  normal<T extends DType = "float64">(shape: readonly number[], options?: GenerationOptions<T>): Matrix<T>;
}

type BitGenerator = ReturnType<typeof mersenne>;
type Sampler = (data: FloatArray, scalarCount: number, dtype: DType) => void;

const OPTIONS = ["dtype", "out"];

const randomOperation: Generation = { name: "createRandom", prepare: prepareGeneration };

/** Returns a multiple of 2^-53 in [0, 1), from the high bits of two words. */
const drawUniform = (generator: BitGenerator): number =>
  ((generator.next() >>> 5) * 0x4000000 + (generator.next() >>> 6)) / 0x20000000000000;

function sampleMatrix(uncheckedShape: unknown, options: unknown, sample: Sampler): Matrix {
  const shape = checkShape(uncheckedShape, "shape");
  const { dtype: requestedDType, out } = checkKeys(options, OPTIONS);
  const dtype = resolveDType(requestedDType, out, "float64", "options.dtype");
  const scalarCount = countElements(shape) * elementTypes[dtype].parts;
  return generateMatrix(randomOperation, shape, dtype, out as Matrix | undefined, (data) =>
    sample(data, scalarCount, dtype),
  );
}

/** A Mersenne Twister with a `seed` from 0 to 2^32 - 1. It is not suitable for cryptography. */
export function createRandom(seed: number): Random {
  if (arguments.length > 1) checkExtraArguments("createRandom", 1, arguments);
  tracer?.abandon("createRandom");
  const generator = mersenne(checkInteger(seed, 0, 0xffffffff, "ARGUMENT", "seed"));
  /** The unused variate of the last pair. */
  let spareVariate: number | undefined;

  const sampleUniform: Sampler = (data, scalarCount, dtype) => {
    if (elementTypes[dtype].bytes === 8) for (let i = 0; i < scalarCount; i++) data[i] = drawUniform(generator);
    // Rounding to the nearest float32 could give 1.
    else for (let i = 0; i < scalarCount; i++) data[i] = Math.floor(drawUniform(generator) * 0x1000000) / 0x1000000;
  };

  /** Marsaglia's polar method. */
  const sampleNormal: Sampler = (data, scalarCount, dtype) => {
    const deviation = isComplex(dtype) ? Math.SQRT1_2 : 1;
    let index = 0;
    if (spareVariate !== undefined) data[index++] = deviation * spareVariate;
    spareVariate = undefined;
    while (index < scalarCount) {
      const x = 2 * drawUniform(generator) - 1;
      const y = 2 * drawUniform(generator) - 1;
      const squares = x * x + y * y;
      if (squares >= 1 || squares === 0) continue;
      const factor = Math.sqrt((-2 * log(squares)) / squares);
      data[index++] = deviation * (factor * y);
      if (index < scalarCount) data[index++] = deviation * (factor * x);
      else spareVariate = factor * x;
    }
  };

  return {
    uniform(shape: unknown, options?: unknown) {
      if (arguments.length > 2) checkExtraArguments("random.uniform", 2, arguments);
      return sampleMatrix(shape, options, sampleUniform);
    },
    normal(shape: unknown, options?: unknown) {
      if (arguments.length > 2) checkExtraArguments("random.normal", 2, arguments);
      return sampleMatrix(shape, options, sampleNormal);
    },
  } as Random;
}
