"use client";

import { useState } from "react";
import type { About } from "@/lib/engine/game";
import type { Attendee } from "@/lib/live/console-screen";
import { seat, tableSizes, type Seating } from "@/lib/sessions/seating";
import { useConsole } from "../console";

/**
 * Those who are here, at tables. Ids are random, so their order is a shuffle that holds still
 * while the page updates; reading them from another character gives another.
 */
export function useSeating(
  seats: About["seats"],
  size: number | null,
  botTables: number,
): { seating: Seating<Attendee>; shuffle: () => void } {
  const { people, activity } = useConsole();
  const [shuffles, setShuffles] = useState(activity?.number ?? 0);
  const rank = ({ id }: Attendee): string => id.slice(shuffles % id.length) + id;
  const present = people.filter(({ here }) => here).sort((a, b) => (rank(a) < rank(b) ? -1 : 1));

  const allowed = size === null ? seats : { min: size, max: size, preferred: [size] };
  const sizes =
    botTables > 0 ? Array<number>(botTables).fill(allowed.preferred[0] ?? allowed.min) : [];
  const needed = tableSizes(present.length, allowed);
  return {
    seating: seat(present, needed.length > sizes.length ? needed : sizes),
    shuffle: () => setShuffles(shuffles + 1),
  };
}
