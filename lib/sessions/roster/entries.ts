// Goes down a sheet, which may hold several tables, each under its own caption and headings.

import { takeWhile } from "es-toolkit";
import { addressIn, couldBeName, isBulleted } from "./cells";
import { enrolmentIn, type Enrolment } from "./enrolment";
import { headingOf, isNameKind, isTeamLabel, mentions, says } from "./headings";
import {
  columnsUnder,
  filled,
  hasNames,
  headerScore,
  type Columns,
  type Rows,
  type Sheet,
} from "./layout";
import { causeIn, causeSaid, isAnswer, personIn, type Cause, type Listed } from "./person";
import { teamIn } from "./teams";

export interface Entry extends Listed, Enrolment {
  cause?: Cause;
  /** Whether its table says who is staff or has left. */
  hasStanding: boolean;
  /** Entries of one name and no address are one person, unless they are in one part of the sheet. */
  part: number;
}

interface Table {
  header: string[];
  columns: Columns;
  /** For each column that can mark someone as staff or as dropped, what it says of a row. */
  standings: ((row: string[]) => Cause | undefined)[];
  /** Whether a group is named only beside its first member, as merged cells are saved. */
  groupsRunOn: boolean;
}

/** What a caption says of the rows under it. */
interface Caption {
  group?: string;
  cause?: Cause;
}

const AHEAD = 200;
const textOf = (row: string[] = []): string => row.find(Boolean) ?? "";

const headsTable = (row: string[] = []): boolean => filled(row) > 1 && headerScore(row) > 0;

export function entriesIn({ rows, layout }: Sheet): { entries: Entry[]; skipped: string[] } {
  const { start, teams } = layout;
  const first = tableAt(rows, start - 1, layout.columns);
  const entries: Entry[] = [];
  const skipped: string[] = [];
  let table: Table | null = first;
  let caption = captionAbove(rows, start - 1);
  let [part, captionAt] = [0, start - 2];

  for (let index = start; index < rows.length; index++) {
    const row = rows[index] ?? [];
    if (row.length === 0) continue;
    const follows = filled(rows[index - 1] ?? []);
    const columns: Columns = (table ?? first).columns;
    const person = personIn(row, columns);
    // The caption of a later table may have a note beside it.
    const isOverTable = follows === 0 && !headerScore(row) && headsTable(rows[index + 1]);
    const isLone = (filled(row) === 1 || isOverTable) && !row.some(addressIn);
    const isWide = filled((table ?? first).header) > 1;

    if (((follows <= 1 && !(isLone && isWide)) || isHeading(person.name)) && headerScore(row) > 0) {
      const isRepeat = row.join() === first.header.join();
      table = isRepeat ? first : tableAt(rows, index, columnsUnder(rows, index));
      if (captionAt < index - 2) caption = {};
      // The same headings again go on with the same list, as on a new page.
      if (!isRepeat) part++;
      continue;
    }
    const opensBlock = teams === "blocks" && (follows === 0 || index === start);
    const said = isLone && captionIn(rows, index, opensBlock, isWide);
    if (said) {
      [caption, captionAt] = [said, index];
      if (said.group) table ??= first;
      else if (!said.cause) skipped.push(textOf(row));
      continue;
    }
    if (follows === 0 && caption.cause && captionAt < index - 2 && entries.at(-1)?.cause)
      caption = {};
    if (follows <= 1 && index > start && isOtherTable(rows, index, columns)) table = null;
    if (row.some(addressIn)) table ??= first;

    const isNote =
      isLone &&
      (isWide
        ? /[\d:]/.test(person.name) || mentions(person.name, "title")
        : isTitle(rows, index, start));
    if (!table || !hasNames(table.columns) || isNote || !isPerson(person)) {
      skipped.push(textOf(row));
      continue;
    }
    const causes = table.standings.map((causeOf) => causeOf(row));
    if (table.groupsRunOn && row[columns.group ?? -1])
      caption = { group: person.group ?? undefined };
    entries.push({
      ...person,
      ...enrolmentIn(row, columns),
      group: person.group ?? caption.group ?? null,
      cause: person.cause ?? causes.find(Boolean) ?? caption.cause,
      hasStanding: causes.length > 0,
      part: columns.joined === undefined ? part : -index,
    });
  }
  return { entries, skipped };
}

function tableAt(rows: Rows, index: number, columns: Columns): Table {
  const header = rows[index] ?? [];
  const body = rows.slice(index + 1, index + AHEAD);
  const standings = header.flatMap((heading, column): Table["standings"] => {
    const cellOf = (row: string[]): string => row[column] ?? "";
    if (heading.length > 2 && says(heading, "dropped", "notPerson", "filler"))
      return [
        (row) => (isAnswer(cellOf(row)) && !/^[n0]$/i.test(cellOf(row)) ? "dropped" : undefined),
      ];
    if (says(heading, "enrolled"))
      return [(row) => (says(cellOf(row), "no") ? "dropped" : undefined)];
    if (headingOf(heading)?.kind !== "standing") return [];
    const amongStudents = body.some((row) => mentions(cellOf(row), "student"));
    return [(row) => causeIn(cellOf(row), amongStudents)];
  });
  const groups = body.filter(({ length }) => length > 0).map((row) => row[columns.group ?? -1]);
  const named = groups.filter(Boolean);
  const groupsRunOn =
    (columns.group ?? Infinity) < (columns.name ?? columns.first ?? 0) &&
    Boolean(groups[0]) &&
    new Set(named).size === named.length &&
    named.length <= groups.length / 2 &&
    named.length > 1;
  return { header, columns, standings, groupsRunOn };
}

/** Over the first table, a team's name is only a title unless another team follows. */
function captionAbove(rows: Rows, header: number): Caption {
  const row = rows.slice(0, Math.max(0, header)).findLast(({ length }) => length > 0) ?? [];
  if (filled(row) !== 1) return {};
  const isTeam = (each: string[]): boolean => filled(each) === 1 && each.some(isTeamLabel);
  if (isTeam(row) && rows.slice(header).some(isTeam)) return { group: teamIn(textOf(row)) };
  return { cause: causeSaid(textOf(row)) };
}

function captionIn(
  rows: Rows,
  index: number,
  opensBlock: boolean,
  isWide: boolean,
): Caption | null {
  const text = textOf(rows[index]);
  const cause = causeSaid(text);
  if (cause) return { cause };
  if (says(text, "student", "filler", "title") || says(text, "blank") || says(text, "group"))
    return {};
  if (isTeamLabel(text) || opensBlock) return { group: teamIn(text) };
  const next = rows[index + 1];
  if (isWide && headsTable(next)) return {};
  const isMarked = /[:：]$|^(#+ |\*\*|==|--)/.test(text);
  if (!isMarked && (isBulleted(text) || !isBulleted(textOf(next)))) return null;
  // One such line over the whole list is its title.
  const isLike = (row: string[], at: number): boolean =>
    at !== index &&
    filled(row) === 1 &&
    !isBulleted(textOf(row)) &&
    (teamIn(textOf(row)) !== textOf(row) || isBulleted(textOf(rows[at + 1])));
  return !mentions(text, "title") && rows.some(isLike) ? { group: teamIn(text) } : {};
}

/** A table that is not of people has words where the addresses were, and no address below them. */
function isOtherTable(rows: Rows, index: number, { email }: Columns): boolean {
  const block = takeWhile(rows.slice(index, index + AHEAD), ({ length }) => length > 0);
  const cell = block[0]?.[email ?? -1] ?? "";
  const isWorded = couldBeName(cell) && !says(cell, "blank");
  return isWorded && block.length > 1 && !block.some((row) => row.some(addressIn));
}

/** In a list of bare names. */
function isTitle(rows: Rows, index: number, start: number): boolean {
  const text = textOf(rows[index]);
  if (/[:：] ?\S/.test(text) || text.length > 80) return true;
  if (index > start + 2 || isBulleted(text)) return false;
  const later = rows
    .slice(index + 1, index + AHEAD)
    .map(textOf)
    .filter(Boolean);
  const standsOut =
    /\d/.test(text) && later.length > 1 && !later.slice(2).some((each) => /\d/.test(each));
  const isOverTeams = index === start && isTeamLabel(later[0] ?? "");
  return standsOut || isOverTeams || (index === start && mentions(text, "title"));
}

function isHeading(name: string): boolean {
  const heading = headingOf(name);
  return heading !== undefined && heading.sure && isNameKind(heading.kind);
}

function isPerson({ name, email }: Listed): boolean {
  if (!couldBeName(name)) return false;
  return email !== null || !(isHeading(name) || says(name, "notPerson") || name.endsWith(":"));
}
