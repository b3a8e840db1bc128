import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { SUITE_NAMES } from "../src/catalogue.ts";
import { renderChart } from "../src/report/chart.ts";
import { coreName } from "../src/report/cpu.ts";
import { readStored, store } from "../src/report/files.ts";
import { evaluate, fillIn, renderPage, replacePart, writePage } from "../src/report/page.ts";
import { ENTRIES } from "../src/report/sections.ts";
import { summarise } from "../src/report/summary.ts";

const chart = (text, ratio) =>
  renderChart(
    {
      id: "id",
      title: text,
      unit: text,
      chart: "ratios",
      rows: [{ group: text, label: text, values: {}, ratios: { [text]: ratio } }],
    },
    text,
  );

test("text in a chart stays text", () => {
  const svg = chart(`<script>"a" & 'b'</script>`, 2);
  expect(svg).not.toMatch(/<script|&(?!#\d+;)/);
  expect(svg).toContain("&#60;script&#62;");
});

test("a chart shows a loss, and survives a figure that a log scale cannot hold", () => {
  expect(chart("shape", 0.5)).toContain(">0.50<");
  for (const ratio of [0.5, 0, Infinity]) expect(chart("shape", ratio)).not.toMatch(/NaN|Infinity|"-\d/);
});

test("drawing replaces one part of the page, and nothing round it", () => {
  const page = replacePart(`${replacePart("intro\n", "a", "old")}comment\n`, "b", "kept");
  expect(replacePart(page, "a", "new")).toBe(page.replace("old", "new"));
  expect(() => replacePart("<!-- generated:a -->", "a", "new")).toThrow("<!-- /generated:a -->");
});

test("generations that share a model's name are told apart", () => {
  const info = (family, model) => `cpu family\t: ${family}\nmodel\t\t: ${model}\nmodel name\t: AMD EPYC\n`;
  expect([info(25, 17), info(26, 2), info(99, 2)].map((text) => coreName("AMD EPYC", text))).toEqual([
    "Zen 4",
    "Zen 5",
    "AMD EPYC",
  ]);
  expect(coreName("Intel(R) Xeon(R) CPU @ 2.60GHz", "")).toBe("Intel Xeon 2.60GHz");
});

const rowsOf = (ratios) =>
  ratios.map((ratio) => ({ group: "float32", label: `${ratio}`, values: {}, ratios: { "vs x": ratio } }));

test("a run's summary names the worst loss", () => {
  expect(summarise(rowsOf([0.5, 0.8, 0.96, 8]), "s")).toBe(
    "vs x 1.32 (4 cases, 0.50 to 8.00; 2 lose, float32 0.5 most)",
  );
});

describe("publishing", () => {
  function site(entries) {
    const directory = mkdtempSync(join(tmpdir(), "gemmsmith-"));
    onTestFinished(() => rmSync(directory, { recursive: true }));
    const publish = (core, date, ratios, { omitted, missing = [] } = {}) => {
      const verdicts = [{ text: "a hope", status: "missed" }];
      const tables = [
        { id: "t", title: "Some work", unit: "s", chart: "ratios", omitted, rows: rowsOf(ratios), verdicts },
      ];
      store(directory, { suite: "s", core, backend: "avx2", commit: "abc", date, missing, tables });
      writePage(directory, entries);
    };
    return {
      folder: directory,
      publish,
      read: (path = "performance.md") => readFileSync(join(directory, path), "utf8"),
    };
  }

  test("gives a suite that has no entry a row and a section, with a column for each CPU and the latest one's chart", () => {
    const { publish, read } = site({});
    publish("Zen 5", "2026-02-01", [2, 8]);
    publish("Ice Lake", "2026-01-01", [3], { omitted: "the smallest cases", missing: ["MKL"] });
    expect(read()).toContain(
      "| work | rival | Ice Lake | Zen 5 |\n| --- | --- | --: | --: |\n| [Some work](#some-work) | x | 3.00† | 4.00 |",
    );
    expect(read()).toContain("## Some work\n\n![Some work](figures/s.svg)");
    expect(read()).toContain("(figures/ice-lake/s.json) (without MKL). Left out on Ice Lake: the smallest cases.");
    expect(read("figures/s.svg")).toContain("Zen 5, avx2");
    expect(read() + read("figures/zen-5/s.json")).not.toContain("hope");
  });

  test("fills in an entry's figures, and leaves out whatever has no results", () => {
    const headlines = [{ work: "Wins", rival: "X", figure: "t/vs x", where: ({ label }) => label !== "0.5" }];
    const { folder, publish, read } = site({
      other: { heading: "Unpublished", text: ["Never."], headlines },
      s: { heading: "Mine", text: ["From {t/vs x/least} to {t/vs x/most}.", "Gone: {t/vs y}."], headlines },
    });
    publish("Zen 5", "2026-02-01", [0.5, 2, 8]);
    expect(read()).toContain("| [Wins](#mine) | X | 4.00 |");
    expect(read()).toContain("## Mine\n\nFrom 0.50 to 8.00.\n\n![");
    expect(read()).not.toMatch(/unpublished|Never|Gone/i);

    rmSync(join(folder, "figures/zen-5/s.json"));
    writePage(folder);
    expect([read().includes("Mine"), existsSync(join(folder, "figures/s.svg"))]).toEqual([false, false]);
  });
});

describe("docs/performance.md", () => {
  const docs = join(import.meta.dirname, "../../docs");
  const stored = readStored(docs);

  test("and its charts are what `npm run bench:page` draws from the stored results", () => {
    for (const [path, text] of renderPage(docs)) expect(readFileSync(join(docs, path), "utf8"), path).toBe(text);
  });

  test("names only suites that exist, and figures that their latest results have", () => {
    const named = [...Object.keys(ENTRIES), ...stored.map(({ suite }) => suite)];
    expect(named.filter((suite) => !SUITE_NAMES.includes(suite))).toEqual([]);
    const unfilled = Object.entries(ENTRIES).flatMap(([name, { text, headlines = [] }]) => {
      const latest = stored.find(({ suite }) => suite === name);
      if (!latest) return [];
      return [
        ...text.filter((sentence) => !fillIn(sentence, latest)),
        ...headlines.filter(({ figure, where }) => !evaluate(figure, latest, where)),
      ];
    });
    expect(unfilled).toEqual([]);
  });
});
