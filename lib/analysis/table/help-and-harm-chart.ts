import { sumBy } from "es-toolkit";
import type { MatrixCell, MatrixChart } from "@/lib/charts/matrix/chart";
import { cueFor } from "@/lib/engine/report/relationships";
import { counted, listOf, who, type Phrase } from "@/lib/engine/phrase";
import { namedOver } from "@/lib/engine/report/named-at";
import type { TableRecord } from "@/lib/engine/report/report";
import type { Seat } from "@/lib/engine/seat";
import type { Flow } from "../measures/help-and-harm";
import type { Known } from "../measures/known";

export const HELP_AND_HARM = "help-and-harm";

const HELP_KEY = { tone: "good", label: "More acts of help (+)" } as const;

const ON_PAPER =
  "Only the turns that changed another player’s points. Votes and trades were not recorded.";

/** A young game's single acts are not drawn at full weight. */
const LEAST_SCALE = 4;

export function helpAndHarmChart(record: TableRecord, known: Known, flows: Flow[]): MatrixChart {
  const { seats, interactions } = known;
  const scale = Math.max(LEAST_SCALE, ...flows.map(({ help, harm }) => Math.abs(help - harm)));
  const cellOf = ({ from, to, help, harm }: Flow): MatrixCell => ({
    text: [help > 0 && `+${help}`, harm > 0 && `−${harm}`].filter(Boolean).join(" "),
    tone: help === harm ? "neutral" : help > harm ? "good" : "bad",
    weight: Math.abs(help - harm) / scale,
    cue: cueFor(interactions, from, to),
  });
  return {
    kind: "matrix",
    id: HELP_AND_HARM,
    title: "Help and harm",
    // Most help is given by votes and trades, so without them there is no balance to strike.
    headline: record.paper ? undefined : headlineOf(flows),
    summary: record.paper ? ON_PAPER : summaryOf(record, known, flows),
    question: "Who was central, and what did it take to be helped or spared?",
    rowLabel: "From",
    columnLabel: "To",
    rows: seats.map(who),
    columns: seats.map(who),
    cells: seats.map((from) =>
      seats.map((to) => {
        const flow = flows.find((each) => each.from === from && each.to === to);
        return flow ? cellOf(flow) : null;
      }),
    ),
    legend: [
      ...(flows.some(({ help }) => help > 0) ? [HELP_KEY] : []),
      { tone: "bad", label: "More acts of harm (−)" },
    ],
  };
}

function headlineOf(flows: Flow[]): string {
  if (flows.some(({ help }) => help > 0)) {
    const balance = sumBy(flows, ({ help, harm }) => help - harm);
    if (balance === 0) return "Help and harm were even";
    return balance > 0 ? "Help outweighed harm" : "Harm outweighed help";
  }
  const answered = ({ from, to }: Flow): boolean =>
    flows.some((back) => back.from === to && back.to === from);
  const mutual = flows.filter(answered).length / 2;
  return `Harm ran both ways in ${mutual} of ${counted(flows.length - mutual, "pair")}`;
}

/** It names who was helped most, and never who was harmed most. */
function summaryOf(record: TableRecord, { seats, interactions }: Known, flows: Flow[]): Phrase {
  const sum = (effect: "help" | "harm"): number => sumBy(flows, (flow) => flow[effect]);
  const helpFor = (seat: Seat): number[] =>
    interactions.flatMap(({ to, effect, when }) =>
      to === seat && effect === "help" ? when.event : [],
    );
  const most = Math.max(...seats.map((seat) => helpFor(seat).length));
  const helped = seats.filter((seat) => helpFor(seat).length === most);
  if (most === 0) return `The table saw ${counted(sum("harm"), "act")} of harm.`;
  const totals = `The table saw ${counted(sum("help"), "act")} of help and ${sum("harm")} of harm.`;
  if (helped.length * 2 > seats.length) return totals;
  const names = listOf(helped.map((seat) => namedOver(record, seat, helpFor(seat))));
  return `${totals} ${names} received the most help: ${counted(most, "act")}${helped.length > 1 ? " each" : ""}.`;
}
