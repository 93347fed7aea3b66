import { findGame } from "@/lib/games/registry";
import { describeDeck } from "./slides/deck";
import { paintDeck } from "./slides/painted";
import { datasetsOf, exportZip } from "./data/files";
import type { Product } from "./formats";
import type { Material } from "./export-data";
import { resultsSheet } from "./data/results-sheet";
import { surveyDatasets } from "./data/survey-datasets";
import { withholding } from "./data/withheld";

/** It keeps its thread busy for seconds. Each format loads only its own library. */
export async function makeDocument(format: Product, material: Material): Promise<Uint8Array> {
  const game = findGame(material.game);
  if (!game) throw new Error(`This Corner Office does not have the game ${material.game}.`);
  const records = material.tables.map(({ record }) => record);
  const datasets = [
    ...withholding(datasetsOf(game), material.tables),
    ...surveyDatasets(material.tables),
  ];
  switch (format) {
    case "slides":
      return Buffer.from(JSON.stringify(paintDeck(game, material)));
    case "pptx":
      return (await import("./powerpoint/pptx")).deckPptx(describeDeck(game, material));
    case "pdf":
      return (await import("./pdf/pdf")).deckPdf(describeDeck(game, material));
    case "xlsx": {
      const results = withholding([resultsSheet(game, material.tables)], material.tables);
      return (await import("./data/workbook")).dataWorkbook([...results, ...datasets], records);
    }
    case "zip":
      return exportZip(game, records, datasets);
  }
}
