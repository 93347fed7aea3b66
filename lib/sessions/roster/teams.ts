// Teams as people type them: a heading over each block or column, or at the start of each row.

import { addressIn, couldBeName, isBulleted } from "./cells";
import { headingOf, isTeamLabel, says } from "./headings";
import type { Layout, Rows } from "./layout";

export type TeamShape = "blocks" | "columns" | "rows";

const TITLE_ROWS = 10;
const cellsOf = (row: string[] = []): string[] => row.filter(Boolean);
const namesTeam = (cell: string): boolean => isTeamLabel(cell) || says(cell, "teamName");

export function headsTeams(row: string[]): boolean {
  const teams = cellsOf(row).filter((cell) => couldBeName(cell));
  return teams.length > 1 && teams.every(namesTeam);
}

/** A heading without the marks that made it one, or its headcount. */
export function teamIn(cell: string): string {
  return cell.replace(/^[#*=_\-\s]+|[:：*=_\-\s]+$/g, "").replace(/\s*\(\d+( \p{L}+)?\)$/u, "");
}

export const namesIn = (cell: string): string[] =>
  cell.split(/[,;、，]| and | & /).map((name) => name.trim());

/** Each heading has one line under it, so that line is the team and not one "Last, First". */
export function isTeamsOverLines(lines: string[]): boolean {
  const heads = (line: string): boolean => namesIn(line).length === 1 && namesTeam(line);
  const lists = (line: string): boolean =>
    namesIn(line).length > 1 && namesIn(line).every(couldBeName);
  const teams = lines.slice(lines.slice(0, TITLE_ROWS).findIndex(heads));
  return teams.length > 3 && teams.every((line, at) => (at % 2 === 0 ? heads(line) : lists(line)));
}

/** "Team A: Ana, Ben", or the same in cells. */
function teamAndMembers(row: string[]): string[] {
  const [first = "", ...rest] = cellsOf(row);
  const [, team, members] = /^(.+?)(?:[:：]| [-–] )(.+)$/.exec(first) ?? [];
  if (team && members) return [team, ...namesIn(members), ...rest];
  return rest.length === 1 ? [first, ...rest.flatMap(namesIn)] : [first, ...rest];
}

/** How the teams are laid out, where that is not by a column of their own. */
export function teamShapeOf(rows: Rows, headed: Layout | null): Partial<Layout> {
  const top = rows.slice(0, headed?.start ?? TITLE_ROWS);
  const across = top.findIndex(headsTeams);
  if (across >= 0 && (!headed || across === headed.start - 2))
    return { teams: "columns", start: across + 1 };

  const listsMembers = (row: string[]): boolean =>
    cellsOf(row).filter(
      (cell) =>
        says(cell, "member", "number") || (/\d$/.test(cell) && says(cell, "student", "number")),
    ).length > 1;
  const members = top.findIndex(listsMembers);
  if (members >= 0) return { teams: "rows", start: members + 1 };

  const lines = rows.map(teamAndMembers);
  const body = lines.slice(headed?.start).filter(([team]) => team);
  const isInOneCell =
    headed?.columns.group === 0 &&
    cellsOf(top.at(-1)).length === 2 &&
    says(top.at(-1)?.[1] ?? "", "member", "group", "student", "name") &&
    new Set(body.map(([team]) => team)).size === body.length &&
    body.some(({ length }) => length > 2);
  if (isInOneCell) return { teams: "rows" };

  const teams = lines.filter(([team = "", ...rest]) => rest.length > 1 && namesTeam(team));
  const eachOnce = new Set(teams.map(([team]) => team)).size === teams.length;
  const isMost = teams.length >= rows.filter(({ length }) => length > 0).length / 2;
  if (!headed && isMost && eachOnce)
    return { teams: "rows", start: lines.findIndex((line) => teams.includes(line)) };

  return hasHeadedBlocks(rows.slice(headed?.start)) ? { teams: "blocks" } : {};
}

/** A team may be called anything. Its name shows by being unlike every line under it. */
function hasHeadedBlocks(rows: Rows): boolean {
  const blocks: Rows[] = [[]];
  for (const row of rows) {
    if (row.length === 0) blocks.push([]);
    else blocks.at(-1)?.push(cellsOf(row));
  }
  const isFuller = ([head = "", ...more]: string[], [cell = "", ...others]: string[]): boolean =>
    more.length === 0 &&
    (others.length > 0 ||
      namesTeam(head) ||
      (isBulleted(cell) && !isBulleted(head)) ||
      (/^(the )?\S+$/i.test(head) && cell.includes(" ")));
  const teams = blocks.filter((block, index) => index > 0 || block.length > 1);
  return (
    teams.length > 1 &&
    teams.every(
      ([head = [], ...rest]) => rest.length > 1 && rest.every((row) => isFuller(head, row)),
    )
  );
}

/** Teams in columns or rows, as a plain table of name, address and team. */
export function unfolded(rows: Rows, start: number, shape: "columns" | "rows"): Rows {
  const entry = (cell: string, team: string, beside = ""): string[] => [
    cell,
    addressIn(cell) ?? (couldBeName(beside) ? "" : (addressIn(beside) ?? "")),
    teamIn(team),
  ];
  const isMember = (cell: string): boolean =>
    couldBeName(cell.replace(/<.*>/, "")) && !headingOf(cell)?.sure;
  if (shape === "rows") {
    return rows.slice(start).flatMap((row) => {
      const [team = "", ...cells] = teamAndMembers(row);
      return cells.flatMap((cell, at) =>
        isMember(cell) ? [entry(cell, team, cells[at + 1])] : [],
      );
    });
  }
  const bands: Rows[] = [];
  rows.slice(Math.max(0, start - 1)).forEach((row, index, all) => {
    const isLast =
      cellsOf(row).length === 1 && all[index - 1]?.length === 0 && row.some(isTeamLabel);
    if (index === 0 || isLast || headsTeams(row)) bands.push([]);
    bands.at(-1)?.push(row);
  });
  return bands.flatMap(([teams = [], ...body]) =>
    Array.from({ length: Math.max(0, ...body.map(({ length }) => length)) }).flatMap((_, column) =>
      body.flatMap(({ [column]: cell = "", [column + 1]: beside }) =>
        isMember(cell) ? [entry(cell, teams[column] ?? "", beside)] : [],
      ),
    ),
  );
}
