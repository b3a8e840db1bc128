// A compiled function must have the results, writes, bits and errors of the same function uncompiled.
import assert from "node:assert/strict";
import { runWithDefaultDispatcher } from "@gemmsmith/runtime/dispatch/dispatcher";
import { getDispatcher } from "@gemmsmith/runtime/dispatch/engines";
import * as g from "@gemmsmith/runtime/index";
import * as fc from "fast-check";
import { compile, getCompileInfo, scan } from "../../compiler/src/api/index.ts";
import * as linalg from "../../linalg/src/index.ts";

const DTYPES = ["float64", "float32", "complex128", "complex64"];
const SPECIAL_VALUES = [0, -0, Number.NaN, Infinity, 1e300, 1e-310, 1e30, 1e-42];
const BUFFER_COUNT = 6;

const addIdentity = (a) => g.add(g.gram(a), g.eye(a.shape[0], a.dtype));
const reduce = (reduction, options) => (a, b, out) =>
  g.subtract(b, reduction(a, { keepDims: true, ...options }), { out });

/** Each maps two square matrices to a third, which is `out` if that is defined. `scalar` suits their type. */
const OPERATIONS = {
  matmul: (a, b, out) => g.matmul(a, b, { out }),
  scaledMatmul: (a, b, out, scalar) => g.matmul(a, b, { out, alpha: scalar, beta: 0.5, bias: g.slice(b, 0) }),
  gemm: (a, b, out, scalar) => g.gemm(a, b, out ?? g.zeros(a.shape, a.dtype), { beta: scalar }),
  zeroAlpha: (a, b, out) => g.matmul(a, b, { out, alpha: 0, beta: 1 }),
  matrixVector: (a, b, out) => g.diag(g.matmul(a, g.diagonal(b)), { out }),
  rectangular: (a, b, out) => g.matmul(g.slice(a, null, [1]), g.slice(b, [1]), { out }),
  batch: (a, b, out) => g.sum(g.matmul(g.stack([a, b]), b), { axis: 0, out }),
  mixed: (a, b, out) => g.matmul(g.real(a), b, { out }),
  gram: (a, _, out) => g.gram(a, { out }),
  scaledGram: (a, _, out) => g.gram(a, { out, alpha: -2, beta: 0.25 }),
  gramWithBias: (a, b, out) => g.gram(a, { out, bias: b }),
  gramWithRealBias: (a, b, out) => g.gram(a, { out, beta: 1, bias: g.real(g.slice(b, 0)) }),
  realBias: (a, b, out) => g.matmul(a, b, { out, bias: g.real(a) }),
  broadcast: (a, b, out) => g.copy(g.slice(a, 0), { out: out ?? g.copy(b) }),
  solveReal: (a, b, out) => linalg.solve(a, g.real(b), { out }),
  einsum: (a, b, out, scalar) => g.einsum("ij,kj,kl->li", a, b, a, { out, alpha: scalar }),
  einsumSum: (a, b, out) => g.einsum("ij,kl->ik", a, b, { out }),
  einsumHadamard: (a, b, out) => g.einsum("ij,ji->ij", a, b, { out, beta: 1 }),
  einsumPermutation: (a, _, out) => g.einsum("ij->ji", a, { out }),
  einsumTrace: (a, b, out) => g.multiply(g.einsum("ii", a), b, { out }),
  tensordot: (a, b, out) => g.add(g.tensordot(a, b), a, { out }),
  copy: (a, _, out) => g.copy(a, { out }),
  convert: (a, _, out) => g.copy(g.copy(g.real(a), { dtype: "float32" }), { out, dtype: a.dtype }),
  reshape: (a, _, out) => g.copy(g.reshape(g.reshape(a, [-1]), a.shape), { out }),
  add: (a, b, out) => g.add(a, b, { out }),
  subtract: (a, _, out, scalar) => g.subtract(scalar, a, { out }),
  multiply: (a, b, out) => g.multiply(a, g.slice(b, null, 0), { out }),
  scale: (a, _, out, scalar) => g.multiply(a, scalar, { out }),
  divide: (a, b, out) => g.divide(a, b, { out }),
  abs: (a, b, out) => g.add(g.abs(a), b, { out }),
  imag: (a, b, out) => g.multiply(b, g.imag(a), { out }),
  sum: reduce(g.sum, {}),
  mean: reduce(g.mean, { axis: -1 }),
  max: reduce(g.max, { axis: 0 }),
  norm: reduce(g.norm, {}),
  rowNorms: reduce(g.norm, { axis: 1, ord: 1 }),
  oneNorm: reduce(g.norm, { ord: 1 }),
  infinityNorm: reduce(g.norm, { ord: Infinity }),
  concatenate: (a, b, out) => g.concatenate([g.slice(a, null, [1]), g.slice(b, null, [0, 1])], 1, { out }),
  kron: (a, b, out) => g.kron(g.slice(a, [0, 1]), g.slice(b, null, [0, 1]), { out }),
  set(a, _, out, scalar) {
    const target = out ?? g.eye(a.shape[0], a.dtype);
    g.set(target, scalar, -1, 0);
    return target;
  },
  tril: (a, _, out) => g.tril(a, { out }),
  map: (a, _, out) => g.map(a, (value, row, column) => (row === column ? 1 : value), { out }),
  solve: (a, b, out) => linalg.solve(a, b, { out }),
  solveOrNaN: (a, b, out) => linalg.solve(a, b, { out, onFailure: "nan" }),
  solveLower: (a, b, out) => linalg.solve(a, b, { out, assume: "lower" }),
  solvePositive: (a, b, out) => linalg.solve(addIdentity(a), b, { out, assume: "positive-definite" }),
  choleskySolve: (a, b, out) => linalg.choleskySolve(linalg.cholesky(addIdentity(a)), b, { out }),
  inv: (a, _, out) => linalg.inv(a, { out }),
  det: (a, b, out) => g.multiply(linalg.det(a), b, { out }),
  qr: (a, _, out) => linalg.qr(a, { out: { r: out } }).r,
  eigh: (a, _, out) => linalg.eigh(a, { triangle: "upper", out: { vectors: out } }).vectors,
  svd: (a, _, out) => linalg.svd(a, { out: { u: out } }).u,
  lstsq: (a, b, out) => linalg.lstsq(a, b, { out: { x: out } }).x,
};

const VIEWS = [(m) => m, (m) => m, g.transpose, g.adjoint, g.conj, (m) => g.slice(m, [null, null, -1])];

const index = fc.nat(999);
const reference = fc.record({ register: index, view: fc.nat(VIEWS.length - 1) });
const instruction = fc.record({
  name: fc.constantFrom(...Object.keys(OPERATIONS)),
  a: reference,
  b: reference,
  out: fc.oneof({ arbitrary: fc.constant(undefined), weight: 2 }, reference),
});
/** Matrices in one buffer may overlap. `usesSubarray` gives a matrix a typed array of its own over that buffer. */
const placement = fc.record({
  buffer: fc.nat(BUFFER_COUNT - 1),
  offset: fc.constantFrom(0, 0, 1, 200),
  padding: fc.constantFrom(0, 0, 3),
  view: fc.nat(VIEWS.length - 1),
  isPlanar: fc.boolean(),
  usesSubarray: fc.boolean(),
});

/** Returns the buffers, a function that fills them, and the matrices over them. */
function createOperands({ dtype, size, placements, specialValueCount }) {
  const realDType = /^(float64|complex128)$/.test(dtype) ? "float64" : "float32";
  const length = 2 * (200 + size * (size + 3));
  const buffers = Array.from({ length: 2 * BUFFER_COUNT }, () => g.zeros([length], realDType));
  const matrices = placements.map(({ buffer, offset, padding, view, isPlanar, usesSubarray }) => {
    const [re, im] = [buffer, buffer + BUFFER_COUNT].map((i) =>
      usesSubarray ? buffers[i].data.subarray(0) : buffers[i].data,
    );
    const data = isPlanar && dtype !== realDType ? { re, im } : re;
    return VIEWS[view](g.view(data, [size, size], { dtype, offset, strides: [size + padding, 1] }));
  });
  function fillBuffers(seed, hasSpecialValues) {
    const random = g.createRandom(seed);
    for (const buffer of buffers) {
      random.normal([length], { out: buffer });
      for (const draw of random.uniform([hasSpecialValues ? specialValueCount : 0]).data)
        buffer.data[Math.floor(draw * size * size)] = SPECIAL_VALUES[Math.floor(draw * 1e6) % SPECIAL_VALUES.length];
    }
  }
  return { buffers, matrices, fillBuffers };
}

function createFunction({ dtype, instructions }, captured) {
  const scalar = dtype.startsWith("complex") ? { re: 0.7, im: -1.1 } : 0.7;
  return (...args) => {
    const registers = [captured, ...args];
    const resolve = ({ register, view }) => VIEWS[view](registers[register % registers.length]);
    for (const { name, a, b, out } of instructions)
      registers.push(OPERATIONS[name](resolve(a), resolve(b), out && resolve(out), scalar));
    return registers.slice(-2);
  };
}

const describeMatrix = (m) => ({ ...m, data: g.toArray(m), imag: m.imag !== undefined });

/** Returns all that the caller can observe of three calls. Only the second has special values. */
function observeCalls(testCase, wrapFunction) {
  const { buffers, matrices, fillBuffers } = createOperands(testCase);
  const [captured, ...args] = matrices;
  const run = wrapFunction(createFunction(testCase, captured));
  const outcomes = [0, 1, 2].map((callIndex) => {
    fillBuffers(testCase.seed + callIndex, callIndex === 1);
    const outcome = {};
    try {
      outcome.results = run(...args);
    } catch (error) {
      outcome.error = { ...error, message: error.message };
    }
    return { ...outcome, contents: buffers.map(({ data }) => [...data]) };
  });
  // The results are read last, so that a later call that overwrites one is detected.
  return outcomes.map((outcome) => ({ ...outcome, results: outcome.results?.map(describeMatrix) }));
}

/** Returns a function that runs `fn` as the step of a loop over `stack(inputs)`. */
const createLoop = (runLoop) => (fn) => {
  function step(carry, input) {
    const [next, output] = fn(carry, input);
    return { carry: next, output };
  }
  return (initial, ...inputs) => {
    const { carry, outputs } = runLoop(step, initial, g.stack([initial, ...inputs, initial]));
    return [carry, outputs].map((m) => g.copy(m, { planar: false }));
  };
};

function runReferenceLoop(step, initial, inputs) {
  const carry = g.copy(initial);
  const outputs = [];
  for (let stepIndex = 0; stepIndex < inputs.shape[0]; stepIndex++) {
    const result = step(carry, g.slice(inputs, stepIndex));
    outputs.push(g.copy(result.output));
    g.copy(result.carry, { out: carry });
  }
  return { carry, outputs: g.stack(outputs) };
}

const engines = new Map();

function checkProgram(testCase) {
  const { backend, isLoop } = testCase;
  if (!engines.has(backend)) engines.set(backend, g.createEngine({ backend, threads: 1 }));
  const engine = engines.get(backend);
  const expected = runWithDefaultDispatcher(getDispatcher(engine, "engine"), () =>
    observeCalls(testCase, isLoop ? createLoop(runReferenceLoop) : (fn) => fn),
  );
  const compiled = [];
  function compileFunction(fn) {
    compiled.push(compile(fn, { engine }));
    return compiled[0];
  }
  const actual = observeCalls(testCase, isLoop ? createLoop((...args) => scan(...args, { engine })) : compileFunction);
  assert.deepStrictEqual(actual, expected);
  if (!isLoop && !expected[0].error)
    assert.deepEqual(getCompileInfo(compiled[0]).map(Object.keys), [["compiledOperations", "ordinaryCalls"]]);
}

export const compiledPrograms = (backends) =>
  fc.property(
    fc.record({
      backend: fc.constantFrom(...backends.map(({ name }) => name)),
      dtype: fc.constantFrom(...DTYPES),
      size: fc.constantFrom(1, 2, 3, 4, 5, 6, 7, 9, 13),
      seed: fc.nat(1e9),
      specialValueCount: fc.constantFrom(0, 1, 4),
      isLoop: fc.constantFrom(false, false, false, true),
      placements: fc.array(placement, { minLength: 2, maxLength: 4 }),
      instructions: fc.array(instruction, { minLength: 1, maxLength: 6 }),
    }),
    checkProgram,
  );
