/** The graph nodes of each prepared operation that has any. */
import type { Reducer, ReduceSettings } from "@gemmsmith/runtime/arrays/reduce";
import type { ProductCallOptions } from "@gemmsmith/runtime/dispatch/options";
import type { Stage } from "@gemmsmith/runtime/einsum/stages";
import { elementTypes } from "@gemmsmith/runtime/matrix/arrays";
import type { Complex, DType } from "@gemmsmith/runtime/matrix/types";
import { B, C, type Format } from "@gemmsmith/runtime/plan/problem";
import type { Node, Operand } from "../graph.ts";
import type { TracedMatrix } from "./matrix.ts";
import {
  broadcastView,
  createConcatenationNodes,
  createCopyNode,
  createGramNode,
  createPermutationNode,
  createProductNode,
  createReductionNode,
  isZero,
  toOperand,
  withLayout,
} from "./nodes.ts";
import type { Trace } from "./trace.ts";

/** A call of `prepared.run(operands, ...runArguments)` that has one result. */
export interface OperationCall {
  operation: { name?: string };
  prepared: object;
  /** The options that `prepare` received. */
  options: unknown;
  runArguments: unknown[];
  /** The operands, without `out`. */
  inputs: (TracedMatrix | undefined)[];
  out: TracedMatrix;
  isNew: boolean;
}

const ONE: Complex = { re: 1, im: 0 };
const ZERO: Complex = { re: 0, im: 0 };

/** Returns false for scalars that the ordinary call rejects, or that would scale the zeros of a new result. */
export const areScalarsSupported = ({ alpha, beta }: ProductCallOptions, out: TracedMatrix, isNew: boolean): boolean =>
  (!isNew || isZero(beta)) && (elementTypes[out.dtype].parts === 2 || (alpha.im === 0 && beta.im === 0));

function createContractionNodes(call: OperationCall, trace: Trace): Node[] | undefined {
  const { operation, prepared, out } = call;
  const options = call.runArguments[0] as ProductCallOptions;
  const { alpha, beta } = options;
  const tensors = call.inputs.filter((input) => input !== undefined);
  if (!areScalarsSupported(options, out, call.isNew)) return undefined;
  if (operation.name === "gram") {
    const node = createGramNode(tensors[0], tensors[1], out, alpha, beta);
    return [{ ...node, bias: tensors[2] && toOperand(broadcastView(tensors[2], out.shape)) }];
  }
  const { stages, copy } = prepared as { stages: Stage[]; copy: unknown };
  if (copy && alpha.re === 1) return [createPermutationNode(stages[0].problem, tensors[0], out)];
  const nodes = stages.map(({ left, right, problem, shape }, index) => {
    const isLast = index === stages.length - 1;
    const b = tensors[right] ?? trace.createScalar((problem.formats[B]?.dtype ?? out.dtype) as DType, 1, 0);
    const c = isLast ? out : trace.createTemporary((problem.formats[C] as Format).dtype, shape);
    tensors.push(c);
    return createProductNode(problem, [tensors[left], b, c], isLast ? alpha : ONE, isLast ? beta : ZERO);
  });
  return nodes.every((node) => node !== undefined) ? nodes : undefined;
}

function createElementwiseNodes({ operation, inputs, runArguments, out }: OperationCall): Node[] {
  const operands = inputs.flatMap((input, index): Operand | Complex | [] =>
    input ? toOperand(broadcastView(input, out.shape)) : ((runArguments[index] as Complex | undefined) ?? []),
  );
  return [{ kind: "elementwise", name: operation.name as string, inputs: operands, out: toOperand(out) }];
}

function createReductionNodes({ operation, options, inputs, out }: OperationCall): Node[] {
  const input = inputs[0] as TracedMatrix;
  const { axis = [...input.shape.keys()] } = options as ReduceSettings;
  const axes = ([axis].flat() as number[]).map((index) => (index < 0 ? index + input.shape.length : index));
  return [createReductionNode(operation.name as string, (operation as Reducer).loop, axes, input, out)];
}

function createDiagNodes({ inputs, out }: OperationCall, trace: Trace): Node[] {
  const diagonal = withLayout(out, [out.shape[0]], [out.strides[0] + out.strides[1]]);
  const zero = trace.createScalar(out.dtype as DType, 0, 0);
  return [createCopyNode(zero, out), createCopyNode(inputs[0] as TracedMatrix, diagonal)];
}

const ELEMENTWISE_FUNCTIONS = ["add", "subtract", "multiply", "divide", "abs"];

/** Returns undefined if the call has no equivalent in the graph. Its operands must be wide and not empty. */
export function createOperationNodes(call: OperationCall, trace: Trace): Node[] | undefined {
  const { operation, inputs, out } = call;
  const { name = "" } = operation;
  if (name === "einsum" || name === "gram") return createContractionNodes(call, trace);
  if (name === "copy") return [createCopyNode(inputs[0] as TracedMatrix, out)];
  if (name === "concatenate") return createConcatenationNodes(inputs as TracedMatrix[], out);
  if (name === "diag") return createDiagNodes(call, trace);
  if (ELEMENTWISE_FUNCTIONS.includes(name)) return createElementwiseNodes(call);
  return "loop" in operation ? createReductionNodes(call) : undefined;
}
