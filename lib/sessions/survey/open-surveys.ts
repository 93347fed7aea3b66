// What a session must remember about surveys of games before its latest one.

import type { SurveyResponse } from "@/lib/db/generated/client";
import type { Table } from "@/lib/tables/table";
import type { SessionServices } from "../live-session";
import { readActivity } from "../session-writer";
import type { SurveyPlace } from "./form";

const RETRY_MS = 60_000;

/** As much of a table as it takes to know who has a survey about it. */
export type PlayedTable = Pick<Table, "id" | "occupancy"> & { place: SurveyPlace };

export function playedTables(activity: number, tables: Table[]): PlayedTable[] {
  return tables
    .filter(({ isOver }) => isOver)
    .map(({ id, occupancy, number }) => ({ id, occupancy, place: { activity, table: number } }));
}

export class OpenSurveys {
  /** Who has opened a survey since the last launch, and not sent it. Drafts stay in browsers. */
  private readonly begunBy = new Set<string>();
  /** By activity. One that is being read has none yet. */
  private readonly earlier = new Map<number, PlayedTable[]>();

  constructor(
    private readonly sessionId: string,
    private readonly services: SessionServices,
    private readonly onChange: (people: string[]) => void,
  ) {}

  isBegunBy(personId: string): boolean {
    return this.begunBy.has(personId);
  }

  opened(personId: string): void {
    this.begunBy.add(personId);
    this.onChange([]);
  }

  sent(personId: string): void {
    this.begunBy.delete(personId);
  }

  launched(): void {
    this.begunBy.clear();
  }

  /** Answers are wanted only in a debrief, so they are not kept in memory. */
  responsesTo(activityId: string): Promise<SurveyResponse[]> {
    return this.services.db.surveyResponse.findMany({
      where: { table: { activityId } },
      orderBy: [{ at: "asc" }, { participantId: "asc" }],
    });
  }

  /** Newest first. An activity is read once, when it is first wanted, and its people are then told. */
  tablesBefore(latest: number): PlayedTable[] {
    const numbers = Array.from({ length: latest - 1 }, (_, index) => latest - 1 - index);
    for (const number of numbers) if (!this.earlier.has(number)) void this.load(number);
    return numbers.flatMap((number) => this.earlier.get(number) ?? []);
  }

  private async load(activity: number): Promise<void> {
    this.earlier.set(activity, []);
    try {
      const where = { sessionId_number: { sessionId: this.sessionId, number: activity } };
      const stored = await this.services.db.activity.findUniqueOrThrow({ where });
      const tables = playedTables(
        activity,
        (await readActivity(this.services.store, stored)).tables,
      );
      this.earlier.set(activity, tables);
      this.onChange(tables.flatMap(({ occupancy }) => occupancy.people));
    } catch {
      // The database may be away for a moment. A game that cannot be read has no survey to offer.
      setTimeout(() => this.earlier.delete(activity), RETRY_MS).unref();
    }
  }
}
