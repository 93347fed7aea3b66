// Who may open which report, and which ratings it shows them.

import { nanoid } from "nanoid";
import type { Database } from "@/lib/db/database";
import type { PersonalReport as ReportRow } from "@/lib/db/generated/client";
import { DONE, refuse, type Result } from "@/lib/engine/result";
import { isLeftOver } from "@/lib/sessions/joining/identity";
import type { Activity, LiveSession } from "@/lib/sessions/live-session";
import type { LiveSessions } from "@/lib/sessions/live-sessions";
import { FEWEST_RATERS, type Scores } from "@/lib/sessions/survey/form";
import { peopleAt, playerAt, receivedBy } from "@/lib/sessions/survey/ratings";
import type { Player, Received } from "@/lib/sessions/survey/ratings";
import type { Table } from "@/lib/tables/table";
import { findActivity } from "../activities";
import { describeReport, type PersonalReport } from "./report";

/** Each letter carries 6 bits. */
const TOKEN_LETTERS = 24;
const TOKEN = new RegExp(`^[\\w-]{${TOKEN_LETTERS}}$`);

/** One person at one table whose game is over, and revealed if it has a reveal. */
export class Recipient {
  constructor(
    private readonly db: Database,
    readonly session: LiveSession,
    readonly activity: Activity,
    readonly table: Table,
    readonly player: Player,
  ) {}

  static allIn(db: Database, session: LiveSession, activity: Activity): Recipient[] {
    return activity.tables
      .filter(({ secretsAreOut }) => secretsAreOut)
      .flatMap((table) =>
        peopleAt(session, table).map((one) => new Recipient(db, session, activity, table, one)),
      );
  }

  get isReleased(): boolean {
    return this.session.row.releasedReports.includes(this.activity.number);
  }

  async path(): Promise<string> {
    return `/report/${(await this.row()).token}`;
  }

  /** The report as the student would see it now. Previewing does not freeze its ratings. */
  async preview(): Promise<PersonalReport> {
    const row = await this.row();
    return this.describe(this.newerThan(row) ?? shownIn(row));
  }

  /** For a copy that may reach the student. The ratings in it are kept as those that they have seen. */
  async report(): Promise<PersonalReport> {
    const row = await this.row();
    const newer = this.newerThan(row);
    if (!newer) return this.describe(shownIn(row));
    await this.db.personalReport.updateMany({
      where: { token: row.token, raters: row.raters },
      data: { raters: newer.raters, ratings: newer.means },
    });
    // Another request may have got in first.
    return this.describe(shownIn(await this.row()));
  }

  /**
   * Two averages that differed by one rater would give that rating away, so a report is updated
   * only after several more.
   */
  private newerThan({ raters }: ReportRow): Received | null {
    const received = receivedBy(this.session, this.table, this.player.id);
    return received && received.raters >= raters + FEWEST_RATERS ? received : null;
  }

  private describe(received: Received | null): PersonalReport {
    return describeReport(this.session, this.table, this.player, received, this.activity.tables);
  }

  private async row(): Promise<ReportRow> {
    const { db } = this;
    const key = { tableId: this.table.id, participantId: this.player.id };
    const where = { tableId_participantId: key };
    const found = await db.personalReport.findUnique({ where });
    if (found) return found;
    const token = nanoid(TOKEN_LETTERS);
    // The lock makes it wait for an erasure that is under way, after which it stores nothing.
    await db.$executeRaw`
      INSERT INTO "PersonalReport" (token, "tableId", "participantId")
      SELECT ${token}, ${key.tableId}, id FROM "Participant"
      WHERE id = ${key.participantId} AND NOT erased FOR SHARE
      ON CONFLICT DO NOTHING`;
    const stored = await db.personalReport.findUnique({ where });
    return stored ?? { ...key, token, raters: 0, ratings: null };
  }
}

function shownIn({ raters, ratings }: ReportRow): Received | null {
  return raters === 0 ? null : { raters, means: ratings as Scores };
}

/** Null for a link that is wrong, and for a report that is not released. */
export async function recipientWith(
  db: Database,
  sessions: LiveSessions,
  token: string,
): Promise<Recipient | null> {
  if (!TOKEN.test(token)) return null;
  const row = await db.personalReport.findUnique({
    where: { token },
    include: { table: { include: { activity: true } } },
  });
  if (!row) return null;
  const { sessionId, number } = row.table.activity;
  const session = await sessions.find(sessionId);
  if (!session?.row.releasedReports.includes(number)) return null;
  if (isLeftOver(session.participants.get(row.participantId))) return null;
  const activity = await findActivity(sessions, session, number);
  const table = activity?.tables.find(({ id }) => id === row.tableId);
  const player = table && playerAt(table, row.participantId);
  return activity && table && player ? new Recipient(db, session, activity, table, player) : null;
}

/** One person's games that are over, released or not, in the order that they were played. */
export async function playedBy(
  db: Database,
  sessions: LiveSessions,
  session: LiveSession,
  personId: string,
): Promise<Recipient[]> {
  const recipients: Recipient[] = [];
  for (let number = 1; number <= (session.activity?.number ?? 0); number++) {
    const activity = await findActivity(sessions, session, number);
    if (activity) recipients.push(...Recipient.allIn(db, session, activity));
  }
  return recipients.filter(({ player }) => player.id === personId);
}

/** One person's released reports, the latest game first. */
export async function releasedTo(
  db: Database,
  sessions: LiveSessions,
  session: LiveSession,
  personId: string,
): Promise<Recipient[]> {
  const recipients: Recipient[] = [];
  for (const number of session.row.releasedReports.toSorted((a, b) => b - a)) {
    const activity = await findActivity(sessions, session, number);
    if (activity) recipients.push(...Recipient.allIn(db, session, activity));
  }
  return recipients.filter(({ player }) => player.id === personId);
}

export async function setReleased(
  session: LiveSession,
  number: number,
  released: boolean,
): Promise<Result> {
  if (number > (session.activity?.number ?? 0)) return refuse("This session has no such game.");
  await session.change((writer) => {
    const others = session.row.releasedReports.filter((each) => each !== number);
    return writer.update({ releasedReports: released ? [...others, number] : others });
  });
  return DONE;
}
