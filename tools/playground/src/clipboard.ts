import { byId, show } from "./element.ts";

/** Makes a button copy the text of the element `sourceId`, and report the outcome in the element `statusId`. */
export function enableCopying(buttonId: string, sourceId: string, statusId: string): void {
  byId(buttonId).onclick = async () => {
    try {
      // biome-ignore lint/performance/useDomNodeTextContent: the copy must keep the line breaks between blocks
      await navigator.clipboard.writeText(byId(sourceId).innerText);
      show(statusId, "Copied");
    } catch {
      // A page served over plain HTTP has no clipboard, and a browser may deny it to any.
      getSelection()?.selectAllChildren(byId(sourceId));
      show(statusId, "Selected: now copy it");
    }
  };
}
