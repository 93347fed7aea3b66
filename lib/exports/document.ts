import { buildGame } from "@/lib/games/registry";
import { describeDeck } from "./slides/deck";
import { paintDeck } from "./slides/painted";
import { datasetsOf, exportZip } from "./data/files";
import type { Product } from "./formats";
import type { ExportData } from "./export-data";
import { resultsSheet } from "./data/results-sheet";
import { withSeatNames } from "./data/seat-names";
import { surveyDatasets } from "./data/survey-datasets";
import { withholding } from "./data/withheld";

/** It keeps its thread busy for seconds. Each format loads only its own library. */
export async function makeDocument(format: Product, exportData: ExportData): Promise<Uint8Array> {
  const game = buildGame(exportData);
  const records = exportData.tables.map(({ record }) => record);
  const datasets = [
    ...withholding(datasetsOf(game), exportData.tables),
    ...surveyDatasets(exportData.tables),
  ];
  switch (format) {
    case "slides":
      return Buffer.from(JSON.stringify(paintDeck(game, exportData)));
    case "pptx":
      return (await import("./powerpoint/pptx")).deckPptx(describeDeck(game, exportData));
    case "pdf":
      return (await import("./pdf/pdf")).deckPdf(describeDeck(game, exportData));
    case "xlsx": {
      const results = withholding([resultsSheet(game, exportData.tables)], exportData.tables);
      const named = withSeatNames(datasets, exportData.tables);
      return (await import("./data/workbook")).dataWorkbook([...results, ...named], records);
    }
    case "zip":
      return exportZip(game, records, datasets);
  }
}
