/** A place at a table, counted from 1 in code, on screens and in exports alike. */
export type Seat = number;

/**
 * Who is looking. `public` gets what every seat knows, and is safe to project; `instructor` gets
 * the secrets too.
 */
export type Viewer = Seat | "public" | "instructor";

/** What caused a command. */
export type By = "person" | "bot" | "timeout" | "instructor";

export function seatsUpTo(count: number): Seat[] {
  const seats: Seat[] = [];
  for (let seat = 1; seat <= count; seat++) seats.push(seat);
  return seats;
}

/** Reads a list that has one item per seat. */
export function atSeat<Item>(items: readonly Item[], seat: Seat): Item {
  const item = items[seat - 1];
  if (item === undefined) throw new RangeError(`This table has no seat ${seat}.`);
  return item;
}

/** Whether the viewer may know a secret that only these seats share. */
export function isPrivy(viewer: Viewer, ...seats: readonly (Seat | null)[]): boolean {
  return viewer === "instructor" || (viewer !== "public" && seats.includes(viewer));
}
