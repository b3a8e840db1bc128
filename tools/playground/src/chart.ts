import { element } from "./element.ts";
import { type Result, threeDigits } from "./outcome.ts";

/** A bar for each result, the fastest first, with a line across its end for the spread. */
export function drawChart(results: Result[]): HTMLElement[] {
  const most = Math.max(...results.map(({ high }) => high));
  return results
    .toSorted((x, y) => y.gflops - x.gflops)
    .map(({ role, name, detail, gflops, low, high }) => {
      const track = element("span", "track", element("i", "speed"), element("i", "spread"));
      for (const [key, value] of Object.entries({ gflops, low, high })) {
        track.style.setProperty(`--${key}`, `${(100 * value) / most}%`);
      }
      const label = element("span", "label", name, element("small", "", ` ${detail}`));
      const spread = element("small", "", ` ±${Math.round((50 * (high - low)) / gflops)}%`);
      return element("div", `bar ${role}`, label, track, element("span", "figure", threeDigits(gflops), spread));
    });
}
