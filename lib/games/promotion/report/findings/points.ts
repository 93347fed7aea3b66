import type { BarChart } from "@/lib/charts/bars/chart";
import { compare, rate, titleFor, type Trial } from "@/lib/engine/report/findings";
import { TRACK_NAMES, TRACKS, type Track } from "../../card";
import { isGiven, SOURCE_NAMES, sourcedChanges, SOURCES } from "../sources";
import { countedSeats, type Class } from "./players";

export function pointsBySource(sample: Class): BarChart | null {
  const changes = sample.gather((record) => {
    const seats = countedSeats(sample, record);
    return sourcedChanges(record).filter(({ seat }) => seats.includes(seat));
  });
  const lost = changes.filter(({ moved }) => moved < 0);
  const rows = [
    ...SOURCES.map((source) => ({
      label: `Gained from ${SOURCE_NAMES[source].toLowerCase()}`,
      own: changes.filter((each) => each.source === source && each.moved > 0),
    })),
    { label: "Lost to others’ attacks", own: lost.filter(({ source }) => source === "attacks") },
    { label: "Lost in other ways", own: lost.filter(({ source }) => source !== "attacks") },
  ].filter(({ own }) => own.length > 0);
  if (rows.length === 0) return null;

  const gains = (wanted: Track): Trial[] =>
    changes
      .filter(({ track, moved }) => track === wanted && moved > 0)
      .flatMap(({ table, source, moved }) =>
        Array<Trial>(moved).fill({ table, hit: isGiven(source) }),
      );
  const [status, power] = [gains("status"), gains("power")];
  const verdict = compare(status, power);
  return {
    kind: "bars",
    id: "points-by-source",
    title: titleFor(verdict, {
      higher: "Status depended on others more than Power did",
      lower: "Power depended on others more than Status did",
      open: "Status and Power had different sources",
    }),
    summary: sample.say(
      `others’ votes or a partner gave ${rate(status, "point")} of the Status gained, against ${rate(power)} of the Power`,
      verdict,
    ),
    question: "Which can you take, and which must you be given?",
    categoryLabel: "Source",
    valueLabel: "Points lost and gained, at all tables",
    unit: "count",
    stacked: true,
    categories: rows.map(({ label }) => label),
    series: TRACKS.map((track) => ({
      label: TRACK_NAMES[track],
      look: track === "power" ? "third" : "fourth",
      values: rows.map(
        ({ own }) =>
          own.reduce((sum, each) => sum + (each.track === track ? each.moved : 0), 0) || null,
      ),
    })),
  };
}
