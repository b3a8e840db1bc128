/** What a routine and its prepared calls exchange. */

export interface RoutineSignature {
  /** The number of input matrices. */
  inputs: number;
  /**
   * If the function returns an object: its matrix fields, and its integer fields. A single integer result has the field
   * name "".
   */
  results?: readonly string[];
  indexResults?: readonly string[];
}

/** The validated options of a call. */
export interface CallSettings {
  options: Record<string, unknown>;
  threads: number | undefined;
  throws: boolean;
  out: unknown;
  /** The unvalidated matrices in `out`, in the order of the routine's results. */
  outMatrices: unknown[];
  /** The unvalidated integer fields of `out`. */
  indexResults: Record<string, unknown> | undefined;
}

/** `count` matrices that share an input, `step` apart from flat `index` on, along batch axis `axis` from the last. */
export interface GroupRun {
  index: number;
  count: number;
  step: number;
  axis: number;
}
