// One activity against another, or an experiment's groups against each other.

import { uniq } from "es-toolkit";
import type { BarChart } from "@/lib/charts/bars/chart";
import { formatDate } from "@/lib/engine/dates";
import { counted, listOf, literal } from "@/lib/engine/phrase";
import type { Activity, LiveSession } from "@/lib/sessions/live-session";
import { recordOf } from "@/lib/tables/records";
import type { Naming } from "@/lib/sessions/privacy/naming";
import { comparisonCharts, isOneGame, type Side } from "./charts";
import { differences, groupsOf, optionsLabel } from "./groups";

export interface Played {
  session: LiveSession;
  activity: Activity;
}

export interface SideFacts {
  label: string;
  /** Such as "Promotion · 5 of 6 tables counted · 4 to 5 seats". */
  facts: string;
  /** Those in which it differs from another side. */
  options: string[];
}

export interface Comparison {
  sides: SideFacts[];
  /** What a reader should bear in mind. */
  cautions: string[];
  charts: BarChart[];
  simulated: boolean;
  /** For a download. */
  caption: string;
}

/** The fewest words that tell one activity from the other. */
function nameOf(
  { session: { row }, activity }: Played,
  other: Played | undefined,
  alias?: string,
): string[] {
  if (!other) return [];
  const { title } = activity.game.about;
  const game = title === other.activity.game.about.title ? [] : [title];
  const theirs = other.session.row;
  if (row.id === theirs.id) return [`Game ${activity.number}`, ...game];
  if (alias) return [alias, ...game];
  if (row.title !== theirs.title) return [row.title, ...game];
  const day = formatDate(row.createdAt, "date", row.timeZone);
  return [
    row.title,
    day === formatDate(theirs.createdAt, "date", theirs.timeZone) ? `code ${row.code}` : day,
    ...game,
  ];
}

function factsOf({ label, game, records, counted: { length }, simulated }: Side): string {
  const { title } = game.about;
  const sizes = records.map(({ participants }) => participants.length);
  const [least, most] = [Math.min(...sizes), Math.max(...sizes)];
  const tables = counted(records.length, "table");
  return [
    ...(label.includes(title) ? [] : [title]),
    length < records.length ? `${length} of ${tables} counted` : tables,
    least < most ? `${least} to ${most} seats` : `${most} seats`,
    ...(simulated ? ["simulated"] : []),
  ].join(" · ");
}

const titlesOf = (sides: Side[]): string[] => uniq(sides.map(({ game }) => game.about.title));

function cautionsOn(played: Played[], sides: Side[], oneSession: boolean): string[] {
  return [
    !isOneGame(sides) &&
      `${listOf(titlesOf(sides))} have different rules and scores, so they are compared only on what every game has.`,
    isOneGame(sides) &&
      titlesOf(sides).length > 1 &&
      `${listOf(titlesOf(sides))} have different roles and stakes, which could account for a gap.`,
    played.length > 1 &&
      (oneSession
        ? "The class came to the later game with practice, and with a history. Either could account for a gap."
        : "Nobody was put in a session by lot, so a gap may lie in who was there."),
    sides.some(({ records, counted }) => counted.length < records.length) &&
      "A table counts once it has ended or been stopped, and only if someone made a move at it.",
    sides.some(({ simulated }) => simulated) &&
      "Simulated games are played by bots, and say nothing about real students.",
    sides.some(({ simulated }) => !simulated) &&
      "Only people’s own moves count: those of bots and timeouts are left out.",
  ].filter((caution) => caution !== false);
}

/** These replace the sessions' titles when pseudonyms are on, since titles are typed text. */
const ALIASES = ["This class", "The other class"];

/** An activity that is an experiment keeps its groups apart, beside the other's. */
export function compareActivities(
  first: Played,
  second: Played | null,
  naming: Naming = "names",
): Comparison {
  const oneSession = !second || first.session.row.id === second.session.row.id;
  const played = second ? [first, second] : [first];
  if (oneSession) played.sort((a, b) => a.activity.number - b.activity.number);

  const split = played.map(({ session, activity: { game, tables } }) =>
    groupsOf(
      game,
      tables.map((table) => ({
        ...recordOf(table, session.nameOf),
        sample: session.row.simulated,
      })),
    ),
  );
  const mixed = new Set(split.flat().map(({ simulated }) => simulated)).size > 1;
  const sides = played.flatMap((one, index) => {
    const groups = split[index] ?? [];
    return groups.map((group): Side => {
      const parts = [
        ...nameOf(one, played[1 - index], naming === "pseudonyms" ? ALIASES[index] : undefined),
        ...(groups.length > 1 ? [optionsLabel(group, groups)] : []),
        ...(mixed && group.simulated ? ["simulated"] : []),
      ];
      const label = literal(parts.join(" · "));
      return { ...group, label, where: `${second ? "in" : "with"} “${label}”` };
    });
  });

  const simulated = sides.some((side) => side.simulated);
  const kind = simulated && !mixed ? "simulated " : "";
  const scope = oneSession ? `In this ${kind}class` : `In these two ${kind}classes`;
  const categoryLabel = !second ? "Tables with" : oneSession ? "Game" : "Session";
  const facts = sides.map((side) => ({
    label: side.label,
    facts: factsOf(side),
    options: differences(side, sides),
  }));
  const differing = uniq(facts.flatMap(({ options }) => options.map((o) => o.split(":")[0] ?? o)));
  return {
    sides: facts,
    cautions: cautionsOn(played, sides, oneSession),
    charts: comparisonCharts(sides, { scope, categoryLabel, byLot: !second }),
    simulated,
    caption: [
      listOf(titlesOf(sides)),
      ...(differing.length > 0 ? [`options that differed: ${differing.join(", ")}`] : []),
      ...(simulated ? ["simulated"] : []),
    ].join(" · "),
  };
}
