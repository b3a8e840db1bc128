/** The loops of `exp`, `log`, `sqrt` and `angle`. Like `loops.ts`, this module is loaded once per precision. */
import { computeModulus, getSquaresScale, HUGE, storeSquareRoot, TINY } from "../matrix/complex-arithmetic.ts";
import type { Loop } from "./loops.ts";

/** The loops of a unary function, by the type of its operand. */
export interface UnaryLoops {
  real: Loop;
  complex: Loop;
}

/** `Math.exp` is finite up to this argument. */
const MAX_EXP_ARGUMENT = 709;

export const expLoops: UnaryLoops = {
  real(n, z, x) {
    for (let i = 0; i < n; i++) z[i] = Math.exp(x[i]);
  },

  complex(n, z, x) {
    for (let i = 0; i < 2 * n; i += 2) {
      const re = x[i];
      const im = x[i + 1];
      if (im === 0) {
        z[i] = Math.exp(re);
        z[i + 1] = im;
      } else if (Math.abs(re) === Infinity && !Number.isFinite(im)) {
        z[i] = Math.max(re, 0);
        z[i + 1] = re < 0 ? 0 : Number.NaN;
      } else if (re > MAX_EXP_ARGUMENT) {
        // A part may be finite although the modulus overflows.
        const root = Math.exp(re / 4);
        z[i] = Math.cos(im) * root * root * root * root;
        z[i + 1] = Math.sin(im) * root * root * root * root;
      } else {
        const modulus = Math.exp(re);
        z[i] = modulus * Math.cos(im);
        z[i + 1] = modulus * Math.sin(im);
      }
    }
  },
};

/** Returns log |re + im i|, without overflow or underflow. */
function computeLogModulus(re: number, im: number): number {
  const squares = re * re + im * im;
  if (squares > 0.5 && squares < 2) {
    // Near the unit circle, `squares` has already rounded away the leading digits of the result.
    const larger = Math.max(Math.abs(re), Math.abs(im));
    const smaller = Math.min(Math.abs(re), Math.abs(im));
    return Math.log1p((larger - 1) * (larger + 1) + smaller * smaller) / 2;
  }
  const scale = getSquaresScale(squares);
  if (scale === 1 && !Number.isNaN(squares)) return Math.log(squares) / 2;
  return Math.log(computeModulus(re * scale, im * scale)) - Math.log(scale);
}

export const logLoops: UnaryLoops = {
  real(n, z, x) {
    for (let i = 0; i < n; i++) z[i] = Math.log(x[i]);
  },

  complex(n, z, x) {
    for (let i = 0; i < 2 * n; i += 2) {
      const re = x[i];
      const im = x[i + 1];
      z[i] = computeLogModulus(re, im);
      z[i + 1] = Math.atan2(im, re);
    }
  },
};

export const sqrtLoops: UnaryLoops = {
  real(n, z, x) {
    for (let i = 0; i < n; i++) z[i] = Math.sqrt(x[i]);
  },

  complex(n, z, x) {
    const tiny = TINY;
    const huge = HUGE;
    for (let i = 0; i < 2 * n; i += 2) {
      const re = x[i];
      const im = x[i + 1];
      const squares = re * re + im * im;
      // Inlining the common case of `storeSquareRoot` gives a speedup of about 1.5.
      if (im !== 0 && squares > tiny && squares < huge) {
        const larger = Math.sqrt((Math.sqrt(squares) + Math.abs(re)) / 2);
        const smaller = im / (2 * larger);
        z[i] = re < 0 ? Math.abs(smaller) : larger;
        z[i + 1] = re < 0 ? (im < 0 ? -larger : larger) : smaller;
      } else storeSquareRoot(re, im, z, i);
    }
  },
};

export const angleLoops: UnaryLoops = {
  real(n, z, x) {
    for (let i = 0; i < n; i++) z[i] = Math.atan2(0, x[i]);
  },

  complex(n, z, x) {
    for (let i = 0; i < n; i++) z[i] = Math.atan2(x[2 * i + 1], x[2 * i]);
  },
};
