/** Ties the page's controls to its drawings. */
import { drawBudget } from "./budget.ts";
import { enableCopying } from "./clipboard.ts";
import { showCode } from "./code.ts";
import { chosen, watchControls } from "./controls.ts";
import { show } from "./element.ts";
import { budgetOf, fits } from "./kernel.ts";
import { enableRacing, markIfStale } from "./race-panel.ts";

function draw(): void {
  const choice = chosen();
  const budget = budgetOf(choice);
  const tooLarge = `This tile needs ${budget.used} registers, and ${choice.backend} has ${budget.available}.`;
  show("tally", `${budget.used} of ${budget.available}`);
  show("budget", ...drawBudget(budget, choice.row));
  show("error", fits(choice) ? "" : `${tooLarge} Choose fewer vectors of rows, or fewer columns.`);
  showCode(choice);
  markIfStale();
}

enableCopying("copy", "code", "copied");
enableCopying("copy-results", "results", "results-copied");
enableRacing();
watchControls(draw);
