// Felt standing, from the survey, against the standing that the game counted.

import type { Finding } from "@/lib/engine/report/finding";
import { shareSeries } from "@/lib/engine/report/findings/bars";
import { between } from "@/lib/engine/report/findings/gap";
import { Sample, type Teaching } from "@/lib/engine/report/findings/sample";
import { rate, type Trial } from "@/lib/engine/report/findings/trials";
import { guessWhich, titleBetween } from "@/lib/engine/report/findings/wording";
import { partition } from "es-toolkit";
import type { Tone } from "@/lib/charts/description";
import type { MatrixCell, MatrixChart } from "@/lib/charts/matrix/chart";
import type { Game, GameTypes } from "@/lib/engine/game";
import {
  QUALITIES,
  type Quality,
  type ObjectiveMeasure,
  type ObjectiveMeasures,
} from "@/lib/engine/report/player-report";
import { counted, who } from "@/lib/engine/phrase";
import type { TableRecord } from "@/lib/engine/report/report";
import { atSeat, type Seat } from "@/lib/engine/seat";
import type { LiveSession } from "@/lib/sessions/live-session";
import { FEWEST_RATERS, QUALITY_NAMES } from "@/lib/sessions/survey/form";
import { playersAt, receivedBy, type Received } from "@/lib/sessions/survey/ratings";
import type { Table } from "@/lib/tables/table";

export interface Felt extends Received {
  seat: Seat;
}

export interface RatedTable {
  record: TableRecord;
  felt?: Felt[];
}

const ID = "felt-and-actual";
const PLACES = ["1st", "2nd", "3rd", "4th", "5th", "6th", "7th"];

const TEACHING: Teaching = {
  question: "What were you going by when you rated someone, if not the score?",
  followUp: "Ask for someone who mattered more than their score shows, and what they did.",
  answers: [
    "“They did most of the talking.” Ask whether the table did what they said.",
    "“They were straight with me.” Ask what that would be worth in a second game.",
  ],
  reading: {
    higher: "Ratings went with the score, so ask which of the two came first.",
    lower: "Ratings ran against the score, so ask what getting ahead had cost.",
    level: "The score said little about how people were seen.",
  },
  point:
    "You leave a negotiation with a result and a reputation. Only the second comes with you to the next one, and you have to ask to learn what it is.",
  caveat: "People gave their ratings after the game, knowing how it had ended.",
};

/** A seat's result is put down to a person only if they held it for more than half of the game. */
export function feltAt(session: LiveSession, table: Table): Felt[] {
  const length = table.log.gameEvents.length;
  return playersAt(table).flatMap(({ id, seat, stints }) => {
    const held = stints.reduce((sum, { from, to }) => sum + (to?.event ?? length) - from.event, 0);
    const received = held * 2 > length ? receivedBy(session, table, id) : null;
    return received ? [{ seat, ...received }] : [];
  });
}

const above = (value: number, all: number[]): number => all.filter((one) => one > value).length;
const below = (value: number, all: number[]): number => all.filter((one) => one < value).length;
const inTopHalf = (value: number, all: number[]): boolean => below(value, all) > above(value, all);

const meansOf = (felt: Felt[], quality: Quality): number[] =>
  felt.map(({ means }) => means[quality]);
const countsOf = (felt: Felt[], { values }: ObjectiveMeasure): number[] =>
  felt.map(({ seat }) => atSeat(values, seat));

interface Pairing {
  quality: Quality;
  name: string;
  /** Of those in the game's top half, and of the rest: whether they were rated in the top half. */
  ahead: Trial[];
  rest: Trial[];
}

function pairingsOf(game: Game, tables: Required<RatedTable>[]): Pairing[] {
  const measured = tables.map((table) => ({
    ...table,
    by: game.report.objectiveMeasures(table.record),
  }));
  return QUALITIES.flatMap((quality) => {
    const players = measured.flatMap(({ record, felt, by: { [quality]: objectiveMeasure } }) => {
      if (!objectiveMeasure) return [];
      const [means, counts] = [meansOf(felt, quality), countsOf(felt, objectiveMeasure)];
      // Where all stood level, there was nothing to judge rightly or wrongly.
      if (new Set(counts).size < 2) return [];
      return felt.map(({ seat, means: own }) => ({
        name: objectiveMeasure.name,
        table: record.number,
        hit: inTopHalf(own[quality], means),
        led: inTopHalf(atSeat(objectiveMeasure.values, seat), counts),
      }));
    });
    const [ahead, rest] = partition(players, ({ led }) => led);
    return players[0] ? [{ quality, name: players[0].name, ahead, rest }] : [];
  });
}

/** The class's finding, which names nobody. There is none until there are ratings to compare. */
export function feltFindings(game: Game, tables: RatedTable[]): Finding[] {
  const rated = tables.flatMap(({ record, felt }) => (felt?.length ? [{ record, felt }] : []));
  const pairings = pairingsOf(game, rated);
  const [chief] = pairings;
  if (!chief || chief.ahead.length === 0 || chief.rest.length === 0) return [];
  const records = rated.map(({ record }) => record);
  const sample = new Sample(records as TableRecord<GameTypes & { state: { outcome: unknown } }>[]);
  const quality = QUALITY_NAMES[chief.quality].toLowerCase();
  const gap = between(chief.ahead, chief.rest);
  const groups = (side: "ahead" | "rest"): Trial[][] => pairings.map((each) => each[side]);
  const finding = sample.finding({
    chart: {
      kind: "bars",
      id: ID,
      title: titleBetween(gap, chief.ahead, chief.rest, {
        higher: `Those ahead in ${chief.name} were more often rated high for ${quality}`,
        lower: `Those not ahead in ${chief.name} were more often rated high for ${quality}`,
        level: `You rated people about equally for ${quality}, ahead in ${chief.name} or not`,
      }),
      unit: "share",
      stacked: false,
      categoryLabel: "Rated for",
      valueLabel: "Players rated in their table’s top half",
      categories: pairings.map((each) => `${QUALITY_NAMES[each.quality]}, against ${each.name}`),
      series: [
        shareSeries("Top half in the game", "first", groups("ahead")),
        shareSeries("The rest", "neutral", groups("rest")),
      ],
    },
    counts: `the ratings for ${quality} put in the top half ${rate(chief.ahead, "player")} from the top half by ${chief.name}, against ${rate(chief.rest)} of the rest`,
    gap,
    guess: guessWhich(
      `Who was more often rated high for ${quality}?`,
      gap,
      `Those ahead in ${chief.name}`,
      "The rest",
    ),
    teaching: TEACHING,
  });
  return [finding];
}

/** Only places in the top half, and only with two or more below, so that no blank means "last". */
function topPlaces(values: number[], tone: Tone): MatrixCell[] {
  return values.map((value) => {
    const place = above(value, values);
    if (!inTopHalf(value, values) || below(value, values) < 2)
      return { text: "", tone: "neutral", weight: 0 };
    const shared = values.filter((other) => other === value).length > 1;
    return { text: `${shared ? "Joint " : ""}${PLACES[place]}`, tone, weight: 1 / (place + 1) };
  });
}

function leadersOf(felt: Felt[], objectiveMeasures: ObjectiveMeasures): string | undefined {
  const quality = QUALITIES.find((each) => objectiveMeasures[each]);
  const objectiveMeasure = quality && objectiveMeasures[quality];
  if (!objectiveMeasure) return undefined;
  const [means, counts] = [meansOf(felt, quality), countsOf(felt, objectiveMeasure)];
  if ([means, counts].some((values) => new Set(values).size < 2)) return undefined;
  const same = means.some(
    (mean, index) => above(mean, means) === 0 && counts[index] === Math.max(...counts),
  );
  return `${same ? "Someone" : "Nobody"} rated highest for ${quality} led in ${objectiveMeasure.name}`;
}

/** One table's chart. It may be projected, so it shows places and never a rating. */
export function feltCharts(game: Game, { record, felt: shown = [] }: RatedTable): MatrixChart[] {
  if (shown.length < FEWEST_RATERS) return [];
  const objectiveMeasures = game.report.objectiveMeasures(record);
  const columns = QUALITIES.flatMap((quality) => {
    const objectiveMeasure = objectiveMeasures[quality];
    const rated = {
      label: `Felt: ${QUALITY_NAMES[quality].toLowerCase()}`,
      cells: topPlaces(meansOf(shown, quality), "first"),
    };
    if (!objectiveMeasure) return [rated];
    const cells = topPlaces(countsOf(shown, objectiveMeasure), "second");
    return [rated, { label: `Actual: ${objectiveMeasure.name}`, cells }];
  });
  const anyCounted = QUALITIES.some((quality) => objectiveMeasures[quality]);
  const chart: MatrixChart = {
    kind: "matrix",
    id: ID,
    title: anyCounted ? "Felt and actual standing" : "Felt standing",
    headline: leadersOf(shown, objectiveMeasures),
    summary: `Places among the ${counted(shown.length, "player")} whom ${FEWEST_RATERS} or more table-mates rated. Only the top half is shown.`,
    question: anyCounted ? "Whom did the table misjudge, and why?" : "What earned these places?",
    rowLabel: "Player",
    columnLabel: "Place at the table",
    rows: shown.map(({ seat }) => who(seat)),
    columns: columns.map(({ label }) => label),
    cells: shown.map((_, row) => columns.map(({ cells }) => cells[row] ?? null)),
    legend: [
      { tone: "first", label: "As the table rated them" },
      ...(anyCounted ? [{ tone: "second", label: "As the game counted" } as const] : []),
    ],
  };
  return [chart];
}
