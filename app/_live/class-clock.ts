import type { Deadline, TableScene } from "@/lib/live/screens";

type Timed = Pick<TableScene, "status" | "clock" | "lastRound">;

/**
 * The clock that most tables in play are on, whatever has been done to a few. In a tie it is the
 * running one and the earlier one, since a pause or added time only ever puts a table behind.
 */
export function classClock(tables: Timed[]): { clock: Deadline | null; lastRound: boolean } {
  const playing = tables.filter(({ status }) => status === "playing");
  if (playing.filter(({ lastRound }) => lastRound).length > playing.length / 2)
    return { clock: null, lastRound: true };
  const clocks = playing.flatMap(({ clock }) => clock ?? []);
  const running = clocks.filter((clock) => "endsAt" in clock).sort((a, b) => a.endsAt - b.endsAt);
  const paused = clocks.filter((clock) => "leftMs" in clock).sort((a, b) => a.leftMs - b.leftMs);
  const most = paused.length > running.length ? paused : running;
  return { clock: most[Math.floor((most.length - 1) / 2)] ?? null, lastRound: false };
}
