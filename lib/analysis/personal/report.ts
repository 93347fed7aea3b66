// One student's report as plain data, which a page and a PDF both draw.

import type { Mark } from "@/lib/charts/description";
import type { TimelineChart } from "@/lib/charts/timeline/chart";
import { formatDate } from "@/lib/engine/dates";
import { QUALITIES, type Habit, type Share, type Sitting } from "@/lib/engine/report/player-report";
import { listOf, NO_TEXT, phraseParts, type Phrase } from "@/lib/engine/phrase";
import type { TableRecord } from "@/lib/engine/report/report";
import { atSeat } from "@/lib/engine/seat";
import { namedAtEnd } from "@/lib/engine/report/named-at";
import type { LiveSession } from "@/lib/sessions/live-session";
import { FEWEST_RATERS, QUALITY_NAMES } from "@/lib/sessions/survey/form";
import type { Player, Received } from "@/lib/sessions/survey/ratings";
import { chartNames, recordOf } from "@/lib/tables/records";
import type { Table } from "@/lib/tables/table";
import { stepName } from "../table/bookmarks";

export interface ShownRating {
  label: string;
  /** From 1 to 5. */
  value: number;
  reading: string;
  /** What the game counted, if it has anything like this quality. */
  actual: string | null;
}

export interface PersonalReport {
  name: string;
  title: string;
  caption: string;
  /** How the game went, and which part of it was theirs, a sentence each. */
  story: string[];
  /** What else the game says of their result, a line each. */
  details: string[];
  /** Null when no turn was played. */
  line: TimelineChart | null;
  /** Those that the game names for this reader. */
  turningPoints: Mark[];
  style: { summary: string; habits: Habit[] } | null;
  promises: { summary: string; given: { when: string; text: string; outcome: string }[] } | null;
  ratings: { summary: string; shown: ShownRating[] };
  prompts: string[];
}

/** A mean at either end of the scale would tell what every single rater gave. */
const [LOW, HIGH] = [1.5, 4.5];

export const shareText = ({ count, of }: Share): string => (of === 0 ? "–" : `${count} of ${of}`);

export function readingOf(mean: number): Pick<ShownRating, "value" | "reading"> {
  if (mean <= LOW) return { value: LOW, reading: `${LOW} or less` };
  if (mean >= HIGH) return { value: HIGH, reading: `${HIGH} or more` };
  return { value: Number(mean.toFixed(1)), reading: mean.toFixed(1) };
}

function ratingsOf(
  table: Table,
  record: TableRecord,
  { seat }: Player,
  received: Received | null,
): PersonalReport["ratings"] {
  if (!received) {
    const summary = `Ratings are shown once ${FEWEST_RATERS} table-mates have given them, so that nobody can tell who gave what. Fewer have rated you.`;
    return { summary, shown: [] };
  }
  const objectiveMeasures = table.game.report.objectiveMeasures(record);
  return {
    summary: `The average of ${received.raters} table-mates’ ratings, from 1 (very little) to 5 (very much). They describe one game, and not you.`,
    shown: QUALITIES.map((quality) => {
      const { name, values } = objectiveMeasures[quality] ?? {};
      return {
        label: QUALITY_NAMES[quality],
        ...readingOf(received.means[quality]),
        actual: values
          ? `Your seat’s ${name}: ${atSeat(values, seat)}. The table’s highest: ${Math.max(...values)}.`
          : null,
      };
    }),
  };
}

const wasThereThroughout = ({ stints }: Player): boolean =>
  stints.some(({ from, to }) => from.event === 0 && to === null);

function partOf({ stints }: Player, step: string): string {
  const parts = stints.map(({ from, to }) => {
    const start = from.event === 0 ? "the start" : `${step} ${from.turn}`;
    if (to && from.event > 0 && to.turn === from.turn) return `for part of ${start}`;
    return `from ${start} to ${to ? `${step} ${to.turn}` : "the end"}`;
  });
  return `You held this seat ${listOf(parts)}. The lines are the seat’s, but only your own moves count toward your style.`;
}

/**
 * Acts by other people in the reader's seat are marked as a bot's, so that no game credits them to
 * the reader.
 */
function ownRecord(record: TableRecord, { held }: Sitting): TableRecord {
  const events = record.events.map((each, index) =>
    each.by === "person" && !held(index + 1) ? { ...each, by: "bot" as const } : each,
  );
  return { ...record, events };
}

export function speller(table: Table, names: string[]): (phrase: Phrase) => string {
  const standing = table.journal.textIdsSeenBy("instructor");
  const textOf = (label: string): string =>
    (standing.includes(label) ? table.userTexts.get(label) : null) ?? NO_TEXT;
  return (phrase) =>
    phraseParts(phrase)
      .map((part) => {
        if (typeof part === "string") return part;
        if ("label" in part) return textOf(part.label);
        return (part.name ?? atSeat(names, part.seat)) + (part.possessive ? "’s" : "");
      })
      .join("");
}

/** For a table whose game is over. */
export function describeReport(
  session: LiveSession,
  table: Table,
  player: Player,
  received: Received | null,
  classTables: readonly Table[] = [],
): PersonalReport {
  const { game } = table;
  const record = recordOf(table, session.nameOf);
  const whole = wasThereThroughout(player);
  const sitting: Sitting = {
    seat: player.seat,
    otherTables: classTables
      .filter((other) => other !== table && other.secretsAreOut)
      .map((other) => recordOf(other, session.nameOf))
      .filter(({ attended, sample }) => attended || sample),
    held: (event) =>
      player.stints.some(({ from, to }) => event > from.event && event <= (to?.event ?? Infinity)),
  };
  const playerReport = game.report.playerReport(
    whole ? record : ownRecord(record, sitting),
    sitting,
  );
  const spell = speller(table, chartNames(table, session.nameOf));
  const step = stepName(game);
  const outcome = game.outcome(record.state);
  const { doing } = game.caption(game.view(record.state, "public"), outcome);
  const ending = outcome
    ? spell(namedAtEnd(record, doing)).replace(/\.?$/, ".")
    : "The game was stopped before its end.";
  const { panels, promises, standing, details = [], style, habits } = playerReport;
  const score = outcome?.scores?.[player.seat - 1];
  return {
    name: session.nameOf(player.id),
    title: `Your game of ${game.about.title}`,
    caption: [
      session.row.title,
      `Table ${table.number}`,
      formatDate(table.openedAt, "longDate", session.row.timeZone),
      ...(session.row.simulated ? ["Simulated"] : []),
    ].join(" · "),
    story: [
      ending,
      score !== undefined && `Your score, in ${game.about.scoreUnit}: ${score}.`,
      standing,
      !whole && partOf(player, step.toLowerCase()),
    ].filter((sentence) => typeof sentence === "string"),
    details,
    line:
      panels.length === 0 || game.report.turns(record.state) === 0
        ? (playerReport.chart ?? null)
        : {
            kind: "timeline",
            id: "own-line",
            title: "Your line against the others’ average",
            summary: listOf(panels.map(({ title }) => title)),
            question: "",
            xLabel: step,
            xStart: 0,
            panels,
          },
    turningPoints: playerReport.turningPoints ?? [],
    style: style ? { summary: style, habits: habits.filter(({ own }) => own.of > 0) } : null,
    promises: promises
      ? {
          summary: promises.summary,
          given: promises.given.map(({ turn, text, outcome }) => ({
            when: `${step} ${turn}`,
            text: spell(text),
            outcome,
          })),
        }
      : null,
    ratings: ratingsOf(table, record, player, received),
    prompts: [
      ...playerReport.prompts,
      ...(received ? ["Which rating surprised you? What might the others have seen?"] : []),
      "What will you do differently in your next real negotiation?",
    ],
  };
}
