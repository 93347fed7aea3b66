const CONFIRMED = "confirmed";
/**
 * These keys hold the device's settings and an instructor's drafts. Every other key is treated as a
 * student's.
 */
const NOT_A_STUDENTS = /^(sound$|shortcuts$|seating |settings )/;

let confirmedOnThisPage = false;

/** Call it when the student joins, or says that they are who the cookie names. */
export function confirmStudent(code: string): void {
  confirmedOnThisPage = true;
  sessionStorage.setItem(CONFIRMED, code);
}

/**
 * True after a reload, or Back, in a tab where the student had confirmed who they are. Arriving by
 * a code or a link always asks again.
 */
export function isSameStudent(code: string): boolean {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return (
    confirmedOnThisPage ||
    (arrival?.type !== "navigate" && sessionStorage.getItem(CONFIRMED) === code)
  );
}

export function forgetStudent(...storages: Storage[]): void {
  for (const storage of storages)
    for (const key of Object.keys(storage)) if (!NOT_A_STUDENTS.test(key)) storage.removeItem(key);
}
