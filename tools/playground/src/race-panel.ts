/** Starts and cancels races, and shows their news. */
import { drawChart } from "./chart.ts";
import { chosen, chosenSize } from "./controls.ts";
import { byId, element, show } from "./element.ts";
import { whyNotRaced } from "./kernel.ts";
import type { Entry, News } from "./race-worker.ts";

/** The race under way. */
let running: { worker: Worker; entry: Entry; isDownloading?: boolean } | undefined;
/** What the chart is about. */
let charted: Entry | undefined;
/** The backends that this browser runs, as the last race reported. */
let available: string[] = [];

const problemOf = ({ choice, size }: Entry): string => `${choice.row.dtype} ${size}`;
/** Tiles that cannot race all give the same race. */
const tileOf = ({ choice }: Entry): string => (whyNotRaced(choice, available) ? "" : JSON.stringify(choice));

/** What to do about a chart of another race than the one that the controls now describe. */
function adviceOn(before: Entry, now: Entry): string | undefined {
  if (problemOf(before) !== problemOf(now)) return "Race again for this type and size.";
  if (tileOf(before) === tileOf(now)) return undefined;
  const excuse = whyNotRaced(now.choice, available);
  return excuse ? `This tile cannot race: ${excuse}.` : "Race again to time this one.";
}

export function markIfStale(): void {
  const advice = charted && adviceOn(charted, { choice: chosen(), size: chosenSize() });
  byId("results").classList.toggle("stale", !!advice);
  show("stale", advice ? `These results are for an earlier choice.${running ? "" : ` ${advice}`}` : "");
}

function setRunning(race: typeof running): void {
  running?.worker.terminate();
  running = race;
  // A button that is disabled or hidden drops the keyboard's focus.
  if (!race && document.activeElement === byId("cancel")) byId("start").focus();
  byId("start").ariaDisabled = String(!!race);
  byId("cancel").hidden = !race;
  markIfStale();
}

function start(entry: Entry): void {
  const worker = new Worker(new URL("./race-worker.ts", import.meta.url), { type: "module" });
  const race: typeof running = { worker, entry };
  const report = ({ status, stage, outcome }: News): void => {
    show("status", status);
    race.isDownloading = stage === "downloading";
    if (stage === "over") setRunning(undefined);
    if (!outcome) return;
    charted = entry;
    available = outcome.available;
    const findings = outcome.findings.map((text) => element("p", "finding", text));
    show("results", ...findings, ...drawChart(outcome.results), element("p", "caption", outcome.caption));
    show("results-copied");
    byId("copy-results").hidden = false;
    markIfStale();
    for (const target of [byId("results"), findings[0]]) target.scrollIntoView({ block: "nearest" });
  };
  worker.onmessage = ({ data }) => report(data);
  worker.onerror = () =>
    report({ status: "The race could not start. Check the connection, and try again.", stage: "over" });
  worker.postMessage(entry);
  setRunning(race);
  report({ status: "Starting…" });
  byId("progress").scrollIntoView({ block: "nearest" });
}

/** Only the visitor's tile needs the assembler, so giving up on its download leaves the rest to race. */
function cancel(): void {
  if (running?.isDownloading) {
    start({ ...running.entry, excuse: "the assembler's download was cancelled" });
  } else {
    setRunning(undefined);
    show("status", "The race was cancelled.");
  }
}

export function enableRacing(): void {
  // Scrolling to the progress can bring Cancel under the second half of a double click on Race.
  byId("cancel").onclick = ({ detail }) => {
    if (detail < 2) cancel();
  };
  byId("race").onsubmit = (event) => {
    event.preventDefault();
    if (!running) start({ choice: chosen(), size: chosenSize() });
  };
}
