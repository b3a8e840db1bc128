/** The panel that shows a microkernel's source. */
import { resolveRow } from "@gemmsmith/generator/specs/sets";
import { byId, show } from "./element.ts";
import { highlight } from "./highlight.ts";
import { type Choice, fits, formatTile } from "./kernel.ts";
import { sourceOf } from "./source.ts";

/** Three lines of code. */
const CONTEXT_PIXELS = 56;

export function showCode(choice: Choice): void {
  const set = fits(choice) && resolveRow(choice.backend, choice.row);
  byId("copy").hidden = !set;
  show("copied");
  show(
    "caption",
    set
      ? `${set.isa.language.toUpperCase()}, for ${formatTile(choice.row)}: ${set.mr} × ${set.nr} elements of C`
      : "none: the tile does not fit",
  );
  show("code", ...(set ? highlight(sourceOf(set)) : []));
  // The first loop is where a product spends its time.
  byId("code").scrollTop = (document.querySelector<HTMLElement>("#code .loop")?.offsetTop ?? 0) - CONTEXT_PIXELS;
}
