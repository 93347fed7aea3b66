const STYLES = {
  time: { timeStyle: "short" },
  dayOfYear: { day: "numeric", month: "long" },
  weekday: { weekday: "short", day: "numeric", month: "short", year: "numeric" },
  date: { dateStyle: "medium" },
  longDate: { dateStyle: "long" },
  dateAndTime: { dateStyle: "medium", timeStyle: "short" },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

/** A format is slow to make, and the feed writes dozens of times with every frame. */
const formats = new Map<string, Intl.DateTimeFormat>();

/** A session that has no zone yet takes this computer's. */
export function formatDate(
  at: Date | number,
  style: keyof typeof STYLES,
  timeZone: string | null,
): string {
  const key = `${style} ${timeZone}`;
  const format =
    formats.get(key) ??
    new Intl.DateTimeFormat("en-GB", { ...STYLES[style], timeZone: timeZone ?? undefined });
  formats.set(key, format);
  return format.format(at);
}

/** The day that it is there at that moment, as YYYY-MM-DD. */
export function dayOf(at: Date | number, timeZone: string | null): string {
  return new Date(at).toLocaleDateString("sv-SE", { timeZone: timeZone ?? undefined });
}
