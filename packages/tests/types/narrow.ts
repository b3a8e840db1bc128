// Compiled, never run: what the narrow types and mixed products look like to a typed program.
import { copy, gemm, get, type Matrix, matmul, matmulAsync, plan, prepack, view, zeros } from "gemmsmith";

const half = view(new Uint16Array(4), [2, 2], { dtype: "float16" });
const [single, double, complex] = [zeros([2, 2], "float32"), zeros([2, 2], "float64"), zeros([2, 2], "complex128")];
const [signed, unsigned] = [view(new Int8Array(4), [2, 2]), view(new Uint8Array(4), [2, 2])];

matmul(half, half) satisfies Matrix<"float16">;
matmul(half, single, { activation: "relu" }) satisfies Matrix<"float32">;
matmul(single, prepack(half, "b"), { bias: half }) satisfies Matrix<"float32">;
gemm(half, half, single, { activation: { leakyRelu: 0.1 } }) satisfies Matrix<"float32">;
matmul(double, complex, { alpha: { re: 0, im: 1 } }) satisfies Matrix<"complex128">;
matmulAsync(complex, double) satisfies Promise<Matrix<"complex128">>;
matmul(unsigned, signed).data satisfies Int32Array;
matmul(unsigned, signed, { requantize: { scale: single, zeroPoint: 3, dtype: "int8" } }) satisfies Matrix<"int8">;
gemm(signed, signed, unsigned, { requantize: { scale: 0.5 } }) satisfies Matrix<"uint8">;
plan(half, single, single).run(half.data, single.data, single.data);
copy(double, { dtype: "bfloat16" }).data satisfies Uint16Array;
get(half, 0, 0) satisfies number;

// @ts-expect-error: a bare Matrix is one of the four wide types
half satisfies Matrix;
// @ts-expect-error: two kinds of 16 bits
matmul(half, zeros([2, 2], "bfloat16"));
// @ts-expect-error: bytes and floats
matmul(signed, single);
// @ts-expect-error: bytes go into int32 unless they are requantized
gemm(signed, signed, signed);
// @ts-expect-error: a Uint16Array could be either type
view(new Uint16Array(1), [1]);
