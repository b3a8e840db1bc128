/** The contents of a prepacked operand, and the micropanels that are packed from it on first use. */

import type { Backend, Binding, Micropanels } from "../backends/backend.ts";
import type { AnyMatrix } from "../matrix/types.ts";
import type { PlanOptions, PrepackRequest } from "../plan/types.ts";

/** Contains only data and closures, so that every copy of the library in a process can use it. */
export interface PrepackedOperand {
  /** The operand as an ordinary matrix, or undefined after disposal. */
  copy: AnyMatrix | undefined;
  /** Micropanels depend on the backend and the orientation. */
  micropanels: Map<Backend, Map<string, Micropanels>>;
}

export function disposePrepacked(prepacked: PrepackedOperand): void {
  for (const kinds of prepacked.micropanels.values()) for (const micropanels of kinds.values()) micropanels.release?.();
  prepacked.micropanels.clear();
  prepacked.copy = undefined;
}

/** Returns the micropanels that a plan needs of a prepacked operand, or undefined if they are too large to cache. */
export function getMicropanels(
  prepacked: PrepackedOperand,
  request: PrepackRequest,
  backend: Backend,
  options: PlanOptions,
): Micropanels | undefined {
  const kinds = prepacked.micropanels.get(backend) ?? new Map<string, Micropanels>();
  const previous = kinds.get(request.key);
  if (previous?.getBinding()) return previous;

  const copy = prepacked.copy as AnyMatrix;
  const micropanels = backend.allocateMicropanels(request, previous);
  if (!micropanels) return undefined;
  const schedule = request.createSchedule(options);
  const [zero, program] = [{ re: 0, im: 0 }, backend.compile(schedule)];
  program.run(
    { a: copy, b: copy, c: micropanels.getBinding() as Binding, bias: undefined, alpha: zero, beta: zero },
    true,
  );
  prepacked.micropanels.set(backend, kinds.set(request.key, micropanels));
  return micropanels;
}
