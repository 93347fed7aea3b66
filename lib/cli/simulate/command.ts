import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Argument, Command, InvalidArgumentError } from "commander";
import { exportFiles, type ExportFile } from "@/lib/exports/data/files";
import { DOCUMENTS } from "@/lib/exports/formats";
import type { ExportData } from "@/lib/exports/export-data";
import { botStyles, MIXED_STYLE } from "@/lib/engine/bots/bot";
import type { Game } from "@/lib/engine/game";
import { capitalised, counted, listOf } from "@/lib/engine/phrase";
import { buildGame, findScenario, SCENARIOS } from "@/lib/games/registry";
import { Failure } from "@/lib/failure.js";
import { caseIn } from "../case";
import { cannot } from "../file-faults";
import { HIGHEST_SEED, play, playAndExport, seedsFrom, type Batch } from "./simulation";

interface SimulateOptions {
  seats?: number;
  case?: string;
  games: number;
  seed: number;
  out: string;
  bots: string;
  debrief?: boolean;
}

/** The files are built in memory, at some tens of kilobytes a game. */
const MOST_GAMES = 100_000;
/** A debrief holds every game in memory at once, and a sheet has only a million rows. */
const MOST_DEBRIEFED = 1000;
const GAME_IDS = SCENARIOS.map(({ id }) => id);

export const simulateCommand = new Command("simulate")
  .description("let bots play games, and write the data as CSV files")
  .addArgument(new Argument("<game>", `one of: ${GAME_IDS.join(", ")}; or case, with --case`))
  .option("--case <file>", "the case file to play")
  .option(
    "--seats <number>",
    "the seats at each table (default: the best number)",
    wholeNumber(0, Infinity),
  )
  .requiredOption("--games <number>", "how many games to play", wholeNumber(1, MOST_GAMES))
  .requiredOption(
    "--seed <number>",
    "the same seed gives the same files",
    wholeNumber(0, HIGHEST_SEED),
  )
  .requiredOption("--out <folder>", "where to write the files")
  .option("--bots <style>", "how the bots play", MIXED_STYLE)
  .option("--debrief", "also write debrief.pdf, debrief.pptx and data.xlsx")
  .addHelpText("after", () =>
    [
      "\nSeats and styles:",
      ...SCENARIOS.map(
        ({ id, game }) => `  ${id}: ${seatsOf(game)} seats; ${botStyles(game).join(", ")}`,
      ),
    ].join("\n"),
  )
  .action(simulate);

async function simulate(id: string, options: SimulateOptions): Promise<void> {
  const { game, scenario } = await gameToPlay(id, options.case);
  const { title, seats: range } = game.about;
  const { seats = range.preferred[0] ?? range.min, games, seed, out, bots, debrief } = options;
  if (seats < range.min || seats > range.max) {
    throw new Failure(`${title} takes ${seatsOf(game)} seats, not ${seats}.`);
  }
  if (!botStyles(game).includes(bots)) {
    throw new Failure(
      `${title} has no bot style ${JSON.stringify(bots)}. It has: ${listOf(botStyles(game))}.`,
    );
  }
  if (debrief && games > MOST_DEBRIEFED) {
    throw new Failure(`--debrief takes up to ${MOST_DEBRIEFED} games, not ${games}.`);
  }

  // The folder is made first, so that a wrong one is named before the wait.
  writing(out, () => mkdirSync(out, { recursive: true }));
  const seeds = seedsFrom(seed, games);
  const batch = { game: game.about.id, scenario, seats, bots, first: 1, seeds };
  const files = await (debrief ? withDebrief(game, batch) : playAndExport(game, batch));
  for (const { name, bytes } of files) {
    const path = join(out, name);
    writing(path, () => writeFileSync(path, bytes));
  }
  console.log(
    `Simulated ${counted(games, "game")} of ${title}, and wrote ${files.length} files to ${out}.`,
  );
}

async function gameToPlay(id: string, file?: string): Promise<{ game: Game; scenario: unknown }> {
  if ((id === "case") !== (file !== undefined))
    throw new Failure("To play a case file, write: simulate case --case FILE.");
  if (file !== undefined) {
    const scenario = await caseIn(file);
    return { scenario, game: buildGame({ game: id, scenario }) };
  }
  const found = findScenario(id);
  if (found) return found;
  throw new Failure(`There is no game ${JSON.stringify(id)}. There are: ${listOf(GAME_IDS)}.`);
}

async function withDebrief(game: Game, batch: Batch): Promise<ExportFile[]> {
  const records = [...play(game, batch)];
  const { makeDocument } = await import("@/lib/exports/document");
  const exportData: ExportData = {
    game: batch.game,
    scenario: batch.scenario,
    title: null,
    simulated: true,
    tables: records.map((record) => ({
      record,
      names: record.participants.map(botName),
      status: "finished",
      simulated: true,
    })),
  };
  const files = exportFiles(game, records);
  for (const format of ["pdf", "pptx", "xlsx"] as const) {
    const name = `${DOCUMENTS[format].name}.${format}`;
    files.push({ name, bytes: await makeDocument(format, exportData) });
  }
  return files;
}

/** Two at a table may share a style. A number after it would be taken for a score. */
function botName(style: string, index: number): string {
  return `${capitalised(style)} ${String.fromCharCode(65 + index)}`;
}

function seatsOf({ about: { seats } }: Game): string {
  return seats.min === seats.max ? `${seats.min}` : `${seats.min} to ${seats.max}`;
}

function writing(path: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    throw cannot("write to", path, error);
  }
}

function wholeNumber(min: number, max: number): (text: string) => number {
  const range = max === Infinity ? "" : ` from ${min} to ${max}`;
  return (text) => {
    const value = Number(text);
    if (/^\d+$/.test(text) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number${range}.`);
  };
}
