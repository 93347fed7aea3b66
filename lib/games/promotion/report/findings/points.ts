import type { Finding } from "@/lib/engine/report/finding";
import { between } from "@/lib/engine/report/findings/gap";
import { rate, type Trial } from "@/lib/engine/report/findings/trials";
import { guessWhich, titleBetween } from "@/lib/engine/report/findings/wording";
import { TRACKS, type Track } from "../../card";
import type { Cards } from "../../scenario";
import { isGiven, SOURCE_NAMES, sourcedChanges, SOURCES } from "../sources";
import { countedSeats, type Class } from "./players";
import { teachingOfPoints } from "./teaching";

export function pointsBySource(sample: Class, { words }: Cards): Finding | null {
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

  const gains = (wanted: Track): Trial[] =>
    changes
      .filter(({ track, moved }) => track === wanted && moved > 0)
      .flatMap(({ table, source, moved }) =>
        Array<Trial>(moved).fill({ table, hit: isGiven(source) }),
      );
  const [status, power] = [gains("status"), gains("power")];
  if (status.length === 0 || power.length === 0) return null;
  const gap = between(status, power);
  return sample.finding({
    chart: {
      kind: "bars",
      id: "points-by-source",
      title: titleBetween(gap, status, power, {
        higher: `${words.status} came from other people more often than ${words.power} did`,
        lower: `${words.power} came from other people more often than ${words.status} did`,
        level: `${words.status} and ${words.power} came from other people about equally often`,
      }),
      categoryLabel: "Source",
      valueLabel: "Points lost and gained, at all tables",
      unit: "count",
      stacked: true,
      categories: rows.map(({ label }) => label),
      series: TRACKS.map((track) => ({
        label: words[track],
        look: track === "power" ? "third" : "fourth",
        values: rows.map(
          ({ own }) =>
            own.reduce((sum, each) => sum + (each.track === track ? each.moved : 0), 0) || null,
        ),
      })),
    },
    counts: `others’ votes or a partner gave ${rate(status, "point")} of the ${words.status} gained, against ${rate(power)} of the ${words.power}`,
    gap,
    guess: guessWhich(
      "Which came more often from other people’s votes and help?",
      gap,
      words.status,
      words.power,
    ),
    teaching: teachingOfPoints(words),
  });
}
