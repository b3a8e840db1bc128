/** `einsum`, `tensordot` and `gram`. The operands are unvalidated, regardless of their declared types. */

import { checkMatrix, OUT } from "../dispatch/check.ts";
import type { Dispatcher, Operands, Operation } from "../dispatch/dispatcher.ts";
import { checkOptions, type ProductCallOptions, VARIANTS } from "../dispatch/options.ts";
import { elementTypes } from "../matrix/arrays.ts";
import { createError, createMismatchError, formatShape } from "../matrix/errors.ts";
import type { Matrix } from "../matrix/types.ts";
import { BiasedGram } from "./biased-gram.ts";
import { Contraction } from "./contraction.ts";
import { GRAM, Gram } from "./gram.ts";
import { checkSpec, type EinsumSpec } from "./spec.ts";
import { createTensordotSpec } from "./tensordot.ts";

const OPTIONS = ["out", "alpha", "beta", "threads"];
const GRAM_OPTIONS = ["out", "alpha", "beta", "bias", "threads"];

/** Its operands are the inputs, followed by `out`. */
const contractionOperation: Operation<Contraction, [EinsumSpec, ProductCallOptions]> = {
  prepare(operands, [spec, options], context) {
    const count = spec.inputs.length;
    for (const [index, input] of operands.entries()) {
      if (index < count || input !== undefined)
        operands[index] = checkMatrix(input as Matrix, index < count ? `operands[${index}]` : OUT);
    }
    const checked = operands as Matrix[];
    return new (spec === GRAM ? Gram : Contraction)(spec, checked.slice(0, count), checked[count], options, context);
  },
};

function runContraction(
  dispatcher: Dispatcher,
  spec: EinsumSpec,
  operands: Operands,
  options: ProductCallOptions,
): Matrix {
  operands[spec.inputs.length] = options.out;
  const prepared = dispatcher.getPrepared(contractionOperation, spec.id * VARIANTS + options.variant, operands, [
    spec,
    options,
  ]);
  return prepared.run(operands, options);
}

const isMatrix = (value: unknown): boolean => (value as Matrix | undefined)?.data !== undefined;

/** `args` holds the operands, optionally followed by the options. It is modified in place. */
export function runEinsum(dispatcher: Dispatcher, text: unknown, args: unknown[]): Matrix {
  const spec = checkSpec(text);
  const count = spec.inputs.length;
  if (args.length < count || args.length > count + 1 || isMatrix(args[count])) {
    const actualCount = args.length - Number(args.length > 0 && !isMatrix(args.at(-1)));
    throw createError("ARGUMENT", `operands: expected ${count}, one for each term of the spec, got ${actualCount}`);
  }
  return runContraction(dispatcher, spec, args as Operands, checkOptions(args[count], OPTIONS));
}

const biasedGramOperation: Operation<BiasedGram, ProductCallOptions> = {
  prepare(operands, options, context) {
    operands[2] = checkMatrix(operands[2] as Matrix, "bias");
    if (operands[3] !== undefined) operands[3] = checkMatrix(operands[3] as Matrix, OUT);
    return new BiasedGram(operands as Matrix[], options, context);
  },
};

export function runGram(dispatcher: Dispatcher, input: unknown, uncheckedOptions: unknown): Matrix {
  const a = checkMatrix(input as Matrix, "a");
  if (a.shape.length < 2)
    throw createError("SHAPE", `a.shape: expected at least two axes, got ${formatShape(a.shape)}`);
  const options = checkOptions(uncheckedOptions, GRAM_OPTIONS);
  if (options.alpha.im !== 0 || options.beta.im !== 0) {
    const name = options.alpha.im !== 0 ? "alpha" : "beta";
    throw createMismatchError("OPTION", `options.${name}.im`, "0, since the result is Hermitian", options[name].im);
  }
  const conjugate = { ...a, conj: elementTypes[a.dtype].parts === 2 && !a.conj };
  if (options.bias === undefined) return runContraction(dispatcher, GRAM, [conjugate, a, undefined], options);
  const operands = [conjugate, a, options.bias, options.out];
  return dispatcher.getPrepared(biasedGramOperation, options.variant, operands, options).run(operands, options);
}

export function runTensordot(
  dispatcher: Dispatcher,
  uncheckedA: unknown,
  uncheckedB: unknown,
  axes: unknown,
  options: unknown,
): Matrix {
  const [a, b] = [checkMatrix(uncheckedA as Matrix, "a"), checkMatrix(uncheckedB as Matrix, "b")];
  return runEinsum(dispatcher, createTensordotSpec(a.shape, b.shape, axes), [a, b, options]);
}
