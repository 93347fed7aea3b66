import { quoted, type StoredTable } from "./catalog";

export const SESSION = "Session";

/** Columns that tie a session to one installation, or that grant access to it. */
const LEFT_BEHIND: Record<string, string[]> = {
  Session: [
    ...["instructorId", "courseId", "code", "archived", "presenting", "importingSince", "pooled"],
    ...["adapter", "publicUrl", "reachedHost", "reachedAt"],
  ],
  Participant: ["guesses", "studentId"],
  PersonalReport: ["token"],
};

export interface SessionTable extends StoredTable {
  /** SQL that is true of the rows of the session whose id is `$1`. */
  where: string;
}

/** The session's own table, and each that refers to nothing but such tables. */
export function sessionTables(catalog: StoredTable[]): SessionTable[] {
  const found = new Map<string, SessionTable>();
  for (const table of catalog) {
    const { name, serial } = table;
    const columns = table.columns.filter(
      (column) => column !== serial && !LEFT_BEHIND[name]?.includes(column),
    );
    const links = table.links.filter(({ column }) => columns.includes(column));
    const [link] = links;
    if (name === SESSION) found.set(name, { ...table, columns, links, where: "id = $1" });
    else if (link && links.every(({ parent }) => found.has(parent))) {
      const { column, parent, parentColumn } = link;
      const parents = `SELECT ${quoted(parentColumn)} FROM ${quoted(parent)} WHERE ${found.get(parent)?.where}`;
      found.set(name, { ...table, columns, links, where: `${quoted(column)} IN (${parents})` });
    }
  }
  return [...found.values()];
}
