// The debrief as slides: a title, the results, the tables side by side, the findings, each table,
// and questions to close with.

import type { Game } from "@/lib/engine/game";
import { counted } from "@/lib/engine/phrase";
import { isComparison } from "@/lib/analysis/compare/chart-id";
import { rankedFindings } from "@/lib/analysis/findings";
import { groupsOf, optionsLabel } from "@/lib/analysis/compare/groups";
import type { ExportData, TableExportData } from "../export-data";
import { renderPhrase, type ChartTheme } from "@/lib/charts/layout/shape";
import { printTheme } from "@/lib/charts/looks";
import { COLOURS, words } from "@/lib/charts/slides/items";
import { across, type Deck, type DeckSlide, type Slide } from "./slide";
import { resultOf } from "@/lib/analysis/results";
import { feltCharts } from "@/lib/analysis/survey/felt";
import { tableStory } from "@/lib/analysis/table/table-story";
import { chartSlide } from "./chart-slide";
import { closingSlide } from "./closing";
import { comparisonSlides } from "./comparison";
import { joined } from "./frame";
import { resultSlides } from "./results";
import type { ShownTable } from "./shown-table";
import { sideBySideSlides } from "./side-by-side";
import { chiefSlide, tableSlide } from "./table-slides";

export const COVER_TITLE_BOX = across(190, 310);

/** A chart's labels start at this size, and shrink only if they must. */
const slidePen = (names: string[]): ChartTheme => ({ ...printTheme(names), em: 24 });

function shown(game: Game, table: TableExportData, group: string | null): ShownTable {
  const { record, names } = table;
  const theme = slidePen(names);
  const { stage, ending } = resultOf(game, record);
  const [chart] = game.report.charts(record);
  const winners = game.outcome(record.state)?.winners ?? [];
  return {
    ...table,
    group,
    winners,
    number: record.number,
    theme,
    stage,
    result: renderPhrase(theme, ending ?? "Still playing"),
    chart,
  };
}

function cover(game: Game, { title, tables, simulated, mostTablesShown }: ExportData): Slide {
  const seats = tables.reduce((sum, { names }) => sum + names.length, 0);
  const playing = tables.filter(({ status }) => status === "playing").length;
  const facts = joined(
    counted(tables.length, "table"),
    counted(seats, "seat"),
    playing > 0 && `${playing} still playing`,
  );
  const cautions = [
    ...(simulated ? ["A simulated class: these games say nothing about real students."] : []),
    ...(tables.length > mostTablesShown
      ? [`The findings count every table. Only the first ${mostTablesShown} are shown one by one.`]
      : []),
  ];
  const light = { colour: COLOURS.onAccent };
  return {
    cover: true,
    title: words(game.about.title, COVER_TITLE_BOX, { size: 92, bold: true, ...light }),
    items: [
      words(joined("Debrief", title), across(140, 190), { size: 34, colour: COLOURS.call }),
      words(game.about.teaches, across(320, 370), { size: 32, ...light }),
      { kind: "block", box: { ...across(410, 414), right: 160 }, colour: COLOURS.call },
      words(facts, across(456, 500), { size: 30, bold: true, ...light }),
      ...cautions.map((caution, line) =>
        words(caution, across(504 + line * 40, 544 + line * 40), {
          size: 26,
          colour: COLOURS.call,
        }),
      ),
      words(game.about.credit, across(650, 690), { size: 18, ...light }),
    ],
    notes: [
      "The results and the class’s findings come first. Each table’s own slide follows, to turn to when its players speak.",
      "One class is a small sample: it shows what happened here, and not what causes what.",
      ...cautions,
    ],
  };
}

function shownTables(game: Game, { tables, mostTablesShown }: ExportData): ShownTable[] {
  const groups = groupsOf(
    game,
    tables.map(({ record }) => record),
  );
  return tables.slice(0, mostTablesShown).map((table) => {
    const own = groups.find(({ records }) => records.includes(table.record));
    return shown(game, table, own && groups.length > 1 ? optionsLabel(own, groups) : null);
  });
}

/** The rest of each table's charts, which the deck leaves out and a presenter may add. */
export function extraSlides(game: Game, exportData: ExportData): DeckSlide[] {
  return shownTables(game, exportData).flatMap((table) =>
    [
      ...tableStory(game, table.record, []).charts.slice(game.report.slide ? 0 : 1),
      ...feltCharts(game, table),
    ].map((chart) => tableSlide(game, table, chart)),
  );
}

export function describeDeck(game: Game, exportData: ExportData): Deck {
  const { title } = game.about;
  const records = exportData.tables.map(({ record }) => record);
  const tables = shownTables(game, exportData);
  const caption = joined(
    title,
    counted(records.length, "table"),
    exportData.simulated && "simulated",
  );

  const overview = [
    cover(game, exportData),
    ...resultSlides(game, records, tables, caption),
    ...sideBySideSlides(tables, caption),
  ];
  const findings = rankedFindings(game, exportData.tables).map(({ chart }) => chart);
  return {
    title: joined(`${title} debrief`, exportData.title, exportData.simulated && "simulated"),
    slides: [
      ...overview.map((slide, index) => ({
        ...slide,
        id: `overview-${index}`,
        section: "Overview",
      })),
      ...findings.map((chart) => ({
        ...chartSlide(chart, slidePen([]), { caption, title: chart.title, notes: [] }),
        id: `finding-${chart.id}`,
        section: isComparison(chart) ? "The experiment" : "Findings",
      })),
      ...(exportData.comparison ? comparisonSlides(exportData.comparison, slidePen([])) : []),
      ...tables.flatMap((table) => (table.chart ? chiefSlide(game, table, table.chart) : [])),
      { ...closingSlide(game, caption), id: "closing", section: "To close" },
    ],
  };
}
