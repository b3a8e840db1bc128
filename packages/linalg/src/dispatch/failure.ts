import { formatShape } from "../core/runtime.ts";

const descriptions = {
  SINGULAR: "is singular",
  NOT_POSITIVE_DEFINITE: "is not positive definite",
  NOT_HERMITIAN: "is not Hermitian",
  NOT_FINITE: "holds an Inf or a NaN",
  NO_CONVERGENCE: "made the iteration fail to converge",
  DOMAIN: "is outside the function's domain",
};

export type FailureKind = keyof typeof descriptions;

/**
 * Thrown by an algorithm to fail one matrix. It is not an Error, because the batch may continue and needs no stack
 * trace.
 */
export class Failure {
  readonly kind: FailureKind;
  /** The row at which the failure was detected. */
  readonly pivot: number | undefined;
  /** Additional text for the message. */
  readonly reason: string | undefined;
  /** The argument that the message names, if not the first input. */
  subject: string | undefined;

  constructor(kind: FailureKind, pivot?: number, reason?: string) {
    this.kind = kind;
    this.pivot = pivot;
    this.reason = reason;
  }

  withSubject(subject: string): this {
    this.subject = subject;
    return this;
  }
}

/** Returns the error for the matrix `name` at flat `index` of `batch`. */
export function createFailureError(
  { kind, pivot, reason, subject }: Failure,
  name: string,
  batch: readonly number[],
  index: number,
): RangeError {
  const path: number[] = [];
  for (let axis = batch.length - 1, rest = index; axis >= 0; rest = Math.floor(rest / batch[axis--])) {
    path.unshift(rest % batch[axis]);
  }
  const batchText = batch.length > 0 ? ` at batch index ${formatShape(path)}` : "";
  const details = (pivot === undefined ? "" : `, at pivot ${pivot}`) + (reason ? `: ${reason}` : "");
  const error = new RangeError(`${subject ?? name}: the matrix${batchText} ${descriptions[kind]}${details}`);
  return Object.assign(error, { code: `ERR_GEMMSMITH_${kind}`, index: path }, pivot === undefined ? {} : { pivot });
}
