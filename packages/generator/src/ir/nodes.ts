/** The IR, which kernels build and printers read. A pointer addresses scalars, and its offsets are in scalars. */
export type Type = "int" | "bool" | "real" | "double" | "ptr" | Narrow | "vec" | "mask" | "job";

/**
 * The types of pointers to scalars that are stored in fewer bytes than a lane. Such a pointer is valid wherever a "ptr"
 * is: a load widens, and a store narrows. A byte is zero-extended into the low bits of a lane. An "index" pointer
 * addresses 32-bit integers, and is only for `readIndex` and `writeIndex`. A "float32" pointer is only for float64
 * functions in WebAssembly.
 */
export const narrowBytes = { float32: 4, float16: 2, bfloat16: 2, byte: 1, index: 4 } as const;
export type Narrow = keyof typeof narrowBytes;
export const isNarrow = (type: string): type is Narrow => type in narrowBytes;

type OpSignature = readonly [parameters: readonly Type[], result: Type | "void"];

/** Operations that every target language has. The language's printer emits them. */
const scalarSignatures = {
  addInt: [["int", "int"], "int"],
  subInt: [["int", "int"], "int"],
  mulInt: [["int", "int"], "int"],
  divInt: [["int", "int"], "int"],
  min: [["int", "int"], "int"],
  max: [["int", "int"], "int"],
  lessThan: [["int", "int"], "bool"],
  lessOrEqual: [["int", "int"], "bool"],
  equals: [["int", "int"], "bool"],
  notEquals: [["int", "int"], "bool"],
  and: [["bool", "bool"], "bool"],
  or: [["bool", "bool"], "bool"],
  not: [["bool"], "bool"],
  advance: [["ptr", "int"], "ptr"],
  /** The same address, as a narrow pointer of the expression's type. */
  cast: [["ptr"], "ptr"],
  mulScalar: [["real", "real"], "real"],
  nonzero: [["real"], "bool"],
  read: [["ptr"], "real"],
  write: [["ptr", "real"], "void"],
  readIndex: [["ptr"], "int"],
  writeIndex: [["ptr", "int"], "void"],
  addScalar: [["real", "real"], "real"],
  subScalar: [["real", "real"], "real"],
  divScalar: [["real", "real"], "real"],
  sqrtScalar: [["real"], "real"],
  absScalar: [["real"], "real"],
  lessThanScalar: [["real", "real"], "bool"],
  equalsScalar: [["real", "real"], "bool"],
  toReal: [["int"], "real"],
  toInt: [["real"], "int"],
} as const satisfies Record<string, OpSignature>;

/** Operations that an ISA's intrinsic table emits. */
const vectorSignatures = {
  splat: [["real"], "vec"],
  load: [["ptr"], "vec"],
  loadSplat: [["ptr"], "vec"],
  /** Broadcasts one lane, selected by a constant. For ISAs whose multiply-add can take a lane operand at no cost. */
  splatLane: [["vec", "int"], "vec"],
  store: [["ptr", "vec"], "void"],
  storeFirst: [["ptr", "vec"], "void"],
  /** Loads 128 bits, repeated across a wider vector. */
  loadBlock: [["ptr"], "vec"],
  /** Stores the first 128 bits of a wider vector. */
  storeBlock: [["ptr", "vec"], "void"],
  add: [["vec", "vec"], "vec"],
  sub: [["vec", "vec"], "vec"],
  mul: [["vec", "vec"], "vec"],
  div: [["vec", "vec"], "vec"],
  sqrt: [["vec"], "vec"],
  abs: [["vec"], "vec"],
  /** Per lane, `x < y ? ifTrue : ifFalse`. A comparison with NaN is false. */
  selectLessThan: [["vec", "vec", "vec", "vec"], "vec"],
  /** Per lane, `x == y ? ifTrue : ifFalse`. */
  selectEqual: [["vec", "vec", "vec", "vec"], "vec"],
  firstLane: [["vec"], "real"],
  /** `a*b + c`, rounded once on a fused ISA and twice on the others. */
  fma: [["vec", "vec", "vec"], "vec"],
  /** `-a*b + c`, rounded like `fma`. */
  fnma: [["vec", "vec", "vec"], "vec"],
  /** A mask of the first `n` lanes, for `n` from 0 to the lane count. */
  mask: [["int"], "mask"],
  loadMasked: [["ptr", "mask"], "vec"],
  storeMasked: [["ptr", "mask", "vec"], "void"],
  /**
   * The same pointer, hidden from the optimiser, which would otherwise assign a register to each address derived from
   * it.
   */
  opaque: [["ptr"], "ptr"],
  /** The number of scalars from a pointer to the next multiple of the vector size. */
  distanceToAlignment: [["ptr"], "int"],
  prefetch: [["ptr"], "void"],
  /** A prefetch into L2 only. */
  prefetchL2: [["ptr"], "void"],
} as const satisfies Record<string, OpSignature>;

/** Operations of the integer sets, whose lanes are wrapping 32-bit integers. */
const integerSignatures = {
  splatBits: [["int"], "vec"],
  bitAnd: [["vec", "vec"], "vec"],
  bitOr: [["vec", "vec"], "vec"],
  bitXor: [["vec", "vec"], "vec"],
  shiftLeft: [["vec", "int"], "vec"],
  /** A logical shift. */
  shiftRight: [["vec", "int"], "vec"],
  /** Loads four contiguous bytes into each lane. */
  loadQuads: [["ptr"], "vec"],
  /** Subtracts field by field. A packed lane holds one, two or four fields. */
  subFields: [["vec", "vec"], "vec"],
  /** The products of the fields of `a` and `b`, added to `c`. */
  dot: [["vec", "vec", "vec"], "vec"],
  /**
   * Takes sums, float32 scales, a factor, a zero point and the minimum result. Returns `clamp(zeroPoint +
   * roundHalfEven(sum * (scale * factor)))` in the low byte of each lane, multiplied in float64. NaN becomes the
   * minimum.
   */
  requantize: [["vec", "vec", "double", "real", "real"], "vec"],
} as const satisfies Record<string, OpSignature>;

/**
 * Operations of the AMX sets. A tile register is identified by a constant, and holds 16 lines of 64 bytes. A "word" is
 * a 32-bit lane and "doubles" are float64 lanes, regardless of the set's precision.
 */
const amxSignatures = {
  tileConfigure: [[], "void"],
  tileRelease: [[], "void"],
  tileZero: [["int"], "void"],
  /** Takes a register, the address of its first line, and the line stride in scalars. */
  tileLoad: [["int", "ptr", "int"], "void"],
  /** `tileLoad` with a non-temporal hint. */
  tileStream: [["int", "ptr", "int"], "void"],
  tileStore: [["int", "ptr", "int"], "void"],
  /**
   * For registers c, x and y: `c[i][j] += sum over p of dot(x[i][p], y[p][j])`, where each word of x and y is four
   * bytes. The last two constants specify whether the bytes of x and y are signed.
   */
  tileDot: [["int", "int", "int", "int", "int"], "void"],
  /** Loads 0 to 64 bytes, and zeroes the rest. */
  readFirstBytes: [["ptr", "int"], "vec"],
  /** A non-temporal store. Other threads observe it only after a `fence`. */
  storeStreaming: [["ptr", "vec"], "void"],
  fence: [[], "void"],
  /** `floor(log2(abs(x)))`, for subnormals too. */
  getExponent: [["vec"], "vec"],
  /** `x * 2^y`, rounded once. */
  scaleBy: [["vec", "vec"], "vec"],
  /** Rounds to integers of the scalar's width, biased by a quarter of their range so that they are positive. */
  toUnsigned: [["vec"], "vec"],
  /** The even (0) or odd (1) words of the concatenation of two vectors. */
  unzipWords: [["vec", "vec", "int"], "vec"],
  splatWord: [["int"], "vec"],
  addWords: [["vec", "vec"], "vec"],
  subWords: [["vec", "vec"], "vec"],
  /**
   * The dot product of each word's four unsigned bytes with an integer's four signed bytes, added to the last operand's
   * word.
   */
  dotBytes: [["vec", "int", "vec"], "vec"],
  /** A signed residue modulo the integer, in each word's low byte. `specs/moduli.ts` states the valid moduli. */
  residue: [["vec", "int"], "vec"],
  /** Byte b of each word is the lowest byte of that word of operand b. */
  mergeBytes: [["vec", "vec", "vec", "vec"], "vec"],
  /** One byte of each word, sign-extended. */
  signedByte: [["vec", "int"], "vec"],
  /** The first (0) or the last (1) eight words, as doubles. */
  toDoubles: [["vec", "int"], "vec"],
  fmaDoubles: [["vec", "double", "vec"], "vec"],
  roundDoubles: [["vec"], "vec"],
  /** Two vectors of doubles, rounded to one of float32. */
  toSingles: [["vec", "vec"], "vec"],
} as const satisfies Record<string, OpSignature>;

export const signatures = { ...scalarSignatures, ...vectorSignatures, ...integerSignatures, ...amxSignatures };
export type AmxOp = keyof typeof amxSignatures;
export type IntegerOp = keyof typeof integerSignatures;
export type ScalarOp = keyof typeof scalarSignatures;
export type VectorOp = keyof typeof vectorSignatures | IntegerOp | AmxOp;
export type Op = ScalarOp | VectorOp;

export type Expression =
  | { kind: "literal"; type: Type; value: number }
  | { kind: "local"; type: Type; name: string }
  | { kind: "op"; type: Type | "void"; op: Op; args: Expression[] }
  | { kind: "select"; type: Type; args: [test: Expression, yes: Expression, no: Expression] }
  /** Lane i of the result is lane `indices[i]` of the concatenated arguments. */
  | { kind: "shuffle"; type: "vec"; indices: number[]; args: [Expression, Expression] }
  /** A field of the job in `args[0]`; `args[1]` indexes an array field. Only the fields of a GEMM job have a `path`. */
  | { kind: "field"; type: "int" | "real" | "double"; path?: string; slot: number; args: Expression[] };

export type Statement =
  | { kind: "let" | "set"; name: string; value: Expression }
  | { kind: "effect" | "return"; value: Expression }
  | { kind: "while"; condition: Expression; body: Statement[] }
  | { kind: "if"; condition: Expression; body: Statement[]; elseBody: Statement[] }
  | { kind: "call"; callee: IrFunction; args: Expression[] }
  | { kind: "dispatch"; table: FunctionTable; index: Expression; args: Expression[] };

export interface IrFunction {
  name: string;
  summary: string;
  parameters: Record<string, Type>;
  result: "int" | "void";
  body: Statement[];
}

/** Functions with identical parameters, called by index. */
export interface FunctionTable {
  name: string;
  entries: IrFunction[];
}
