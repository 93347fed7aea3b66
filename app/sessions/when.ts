import { dayOf, formatDate } from "@/lib/engine/dates";
import type { SessionSummary } from "@/lib/sessions/listing";

export interface Listed extends SessionSummary {
  when: string;
  /** The day that it is now, where the session meets. */
  today: string;
}

/** Worded on the server, or its time zone and the browser's would disagree. */
export function withWhen(session: SessionSummary): Listed {
  const { date, createdAt, timeZone } = session;
  const when = date
    ? formatDate(new Date(date), "weekday", "UTC")
    : formatDate(createdAt, "dateAndTime", timeZone);
  return { ...session, when, today: dayOf(Date.now(), timeZone) };
}
