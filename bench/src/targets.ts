/** Short ways to state a target, and to pick the rows that it is about. */
import type { Row, Target } from "./measurement.ts";

type Bound = (text: string, column: string, bound: number, where?: Target["where"]) => Target;

export const each: Bound = (text, column, bound, where) => ({ text, column, bound, where, test: "each at least" });
export const mean: Bound = (...terms) => ({ ...each(...terms), test: "geometric mean at least" });
export const atMost: Bound = (...terms) => ({ ...each(...terms), test: "each at most" });

export const complex = ({ group }: Row): boolean => group.startsWith("complex");
export const real = (row: Row): boolean => !complex(row);
