import { sumBy } from "es-toolkit";
import type { BarChart } from "@/lib/charts/bars/chart";
import type { Tone } from "@/lib/charts/description";
import { counted, who } from "@/lib/engine/phrase";
import { isOver } from "@/lib/engine/report/report";
import { allSeats } from "../state";
import type { Table } from "./account";
import { isGiven, SOURCE_NAMES, sourcedChanges, SOURCES } from "./sources";
import type { Source, SourcedChange } from "./sources";

const TONES: Record<Source, Tone> = {
  own: "first",
  votes: "good",
  partner: "third",
  dice: "neutral",
  attacks: "bad",
};

const total = (changes: SourcedChange[]): number => sumBy(changes, ({ moved }) => moved);

export function pointsBySeat(record: Table): BarChart {
  const { words } = record.state.cards;
  const seats = allSeats(record.state);
  const changes = sourcedChanges(record).filter(({ veiled }) => isOver(record) || !veiled);
  const gains = changes.filter(({ moved }) => moved > 0);
  const losses = changes.filter(({ moved }) => moved < 0);
  const given = total(gains.filter(({ source }) => isGiven(source)));
  const taken = -total(losses.filter(({ source }) => source === "attacks"));
  const sentences = [
    gains.length > 0 &&
      `Others’ votes or a partner gave ${given} of the ${counted(total(gains), "point")} gained.`,
    losses.length > 0 && `Attacks took ${taken} of the ${counted(-total(losses), "point")} lost.`,
  ];
  return {
    kind: "bars",
    id: "points-by-source",
    title: "Where points came from",
    headline: headlineOf(given, total(gains)),
    summary: sentences.filter(Boolean).join(" ") || "No point has been seen to move.",
    question: "Which can you take, and which must you be given?",
    categoryLabel: "Player",
    valueLabel: `${words.power} and ${words.status} gained from each source, less what was lost to it`,
    unit: "count",
    stacked: true,
    categories: seats.map(who),
    series: SOURCES.map((source) => {
      const own = seats.map((seat) =>
        changes.filter((c) => c.seat === seat && c.source === source),
      );
      return {
        label: SOURCE_NAMES[source],
        look: TONES[source],
        values: own.map((each) => total(each) || null),
        cues: own.map((each) => ({ events: each.map(({ event }) => event) })),
      };
    }),
  };
}

function headlineOf(given: number, gained: number): string | undefined {
  if (gained === 0) return undefined;
  if (given * 2 === gained) return "Half of the points were given by others";
  return given * 2 > gained
    ? "Most points were given by others, not taken"
    : "Most points were taken, not given by others";
}
