/** The visitor's choice: in the controls, and in the page's address, so that it can be reloaded and shared. */
import type { IsaName } from "@gemmsmith/generator/isa/index";
import { dtypes } from "@gemmsmith/generator/specs/dtypes";
import { byId, show } from "./element.ts";
import { type Choice, fits, formatTile, isSameTile, printable, shippedRow, TILE_FIELDS } from "./kernel.ts";

const DEFAULTS = { backend: "wasm-relaxed", dtype: "complex128", method: "standard", size: "256" };

const control = (name: string): HTMLSelectElement => document.querySelector(`[name=${name}]`) as HTMLSelectElement;

function shipped(): Choice {
  const backend = control("backend").value as IsaName;
  return { backend, row: shippedRow(backend, control("dtype").value, control("method").value) };
}

export function chosen(): Choice {
  const choice = shipped();
  for (const name of TILE_FIELDS) choice.row[name] = Number(control(name).value);
  return choice;
}

export const chosenSize = (): number => Number(control("size").value);

/** The row that the visitor last set for each instruction set. There is none while the shipped tile is chosen. */
const customRows = new Map<IsaName, Choice["row"]>();

function setTile(row: Choice["row"]): void {
  for (const name of TILE_FIELDS) control(name).value = String(row[name]);
}

const takeShippedTile = (): void => setTile(shipped().row);

function keepTile(): void {
  const { backend, row } = chosen();
  if (isSameTile(row, shipped().row)) customRows.delete(backend);
  else customRows.set(backend, row);
  show("replaced");
}

/** Restores the visitor's tile if it fits or was set for this type and method, and otherwise the shipped one. */
function restoreTile(): void {
  const { backend, row } = shipped();
  const custom = customRows.get(backend) ?? row;
  setTile(custom);
  const isRestored = fits(chosen()) || (custom.dtype === row.dtype && custom.method === row.method);
  const tooLarge = `Your tile of ${formatTile(custom)} needs too many registers here, so this is the shipped one.`;
  show("replaced", isRestored ? "" : `${tooLarge} Switch back to have yours again.`);
  if (!isRestored) takeShippedTile();
}

/** Real types have one method. */
function settleMethod(): void {
  const isReal = !control("dtype").value.startsWith("complex");
  control("method").disabled = isReal;
  if (isReal) control("method").value = "standard";
}

/** Whatever the address leaves out or gets wrong takes its default. A slider clamps a number by itself. */
function readAddress(): void {
  const fields = new URLSearchParams(location.hash.slice(1));
  for (const [name, usual] of Object.entries(DEFAULTS)) {
    control(name).value = fields.get(name) ?? usual;
    control(name).value ||= usual;
  }
  settleMethod();
  takeShippedTile();
  for (const name of TILE_FIELDS) control(name).value = fields.get(name)?.match(/^\d+$/)?.[0] ?? control(name).value;
}

function writeAddress(): void {
  const fields = [...Object.keys(DEFAULTS), ...TILE_FIELDS].map((name) => [name, control(name).value]);
  history.replaceState(null, "", `#${new URLSearchParams(fields)}`);
}

/** Calls `draw` now, and whenever the choice changes. */
export function watchControls(draw: () => void): void {
  const update = (): void => {
    for (const name of TILE_FIELDS) show(name, control(name).value);
    draw();
  };
  const restore = (): void => {
    readAddress();
    keepTile();
    update();
  };
  control("backend").append(...printable.map((name) => new Option(name)));
  control("dtype").append(...Object.keys(dtypes).map((name) => new Option(name)));

  addEventListener("input", ({ target }) => {
    settleMethod();
    if (["backend", "dtype", "method"].some((name) => target === control(name))) restoreTile();
    else if (target !== control("size")) keepTile();
    update();
  });
  // Not on every input: browsers limit how often the address may change, and a slider is dragged.
  addEventListener("change", writeAddress);
  byId("shipped").onclick = () => {
    takeShippedTile();
    keepTile();
    writeAddress();
    update();
  };
  addEventListener("hashchange", restore);
  restore();
}
