// A deadline is typed and shown in the session's time zone, wherever the instructor or server is.

import { formatDate } from "@/lib/engine/dates";

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

/** What the zone's clocks show, as a `datetime-local` field writes it. Swedish has that order. */
export function wallTime(at: number, timeZone: string | null): string {
  return new Date(at)
    .toLocaleString("sv-SE", { timeZone: timeZone ?? undefined })
    .slice(0, 16)
    .replace(" ", "T");
}

/**
 * The end of that minute, so that 23:59 leaves the whole day. It is the later of the two when the
 * clocks go back, and null for a time that they skip.
 */
export function deadlineAt(wall: string, timeZone: string | null): Date | null {
  const asUtc = Date.parse(`${wall}Z`);
  if (Number.isNaN(asUtc)) return null;
  const found = [asUtc + DAY_MS, asUtc - DAY_MS]
    .map((near) => asUtc - (Date.parse(`${wallTime(near, timeZone)}Z`) - near))
    .find((at) => wallTime(at, timeZone) === wall);
  return found === undefined ? null : new Date(found + MINUTE_MS - 1);
}

/** The last minute of the day before the same class next week. */
export function usualDeadline(date: string | null, timeZone: string | null): string {
  const today = wallTime(Date.now(), timeZone).slice(0, 10);
  const from = date !== null && date > today ? date : today;
  return `${wallTime(Date.parse(from) + 6 * DAY_MS, "UTC").slice(0, 10)}T23:59`;
}

export function zoneName(timeZone: string | null): string {
  const zone = timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone;
  return zone.replace(/^(?!Etc).*\/(.+)/, "$1 time").replaceAll("_", " ");
}

export function deadlineText(due: Date | number, timeZone: string | null): string {
  return `${formatDate(due, "dateAndTime", timeZone)}, ${zoneName(timeZone)}`;
}
