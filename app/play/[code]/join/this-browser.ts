// What a browser keeps about the student who is using it.

const CONFIRMED = "confirmed";
/** The device's switches and an instructor's drafts. All else in storage is taken for a student's. */
const NOT_A_STUDENTS = /^(sound$|shortcuts$|seating |settings )/;

let confirmedOnThisPage = false;

/** Call it when the student joins, or says that they are who the cookie names. */
export function confirmStudent(code: string): void {
  confirmedOnThisPage = true;
  sessionStorage.setItem(CONFIRMED, code);
}

/** A reload, or Back, in a tab where they had confirmed it. A code or a link may bring anyone. */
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
