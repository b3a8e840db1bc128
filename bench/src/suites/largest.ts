/** What the fastest method gains where it gains most. One call takes seconds, so this stands apart from `methods`. */
import { contest } from "../contest.ts";
import type { Suite } from "../measurement.ts";
import { byMethod } from "../ours.ts";
import { COMPLEX } from "../problem.ts";
import { each } from "../targets.ts";

const largest = contest({
  id: "fastest-large",
  title: "The fastest method at n = 4096",
  chart: "values",
  dtypes: COMPLEX,
  shapes: ["4096"],
  entrants: [byMethod("fastest"), byMethod("standard")],
  ratios: { "vs standard": ["fastest", "standard"] },
  rules: { rounds: 2 },
  targets: [each("fastest at n = 4096, vs standard", "vs standard", 1.25)],
});

export const suite: Suite = { needs: [], measurements: [largest] };
