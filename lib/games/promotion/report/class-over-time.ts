// The class's chart of Power and Status: those who won against the rest, by share of the game.

import { meanBy, partition, range } from "es-toolkit";
import type { Tone } from "@/lib/charts/description";
import type { Panel } from "@/lib/charts/timeline/chart";
import { counted } from "@/lib/engine/phrase";
import { classTables, scopeNote } from "@/lib/engine/report/class-over-time";
import type { Finding } from "@/lib/engine/report/finding";
import { Sample } from "@/lib/engine/report/findings/sample";
import { atSeat } from "@/lib/engine/seat";
import { TRACKS, type Track, type Words } from "../card";
import type { Counts } from "../standing";
import type { Promotion } from "../types";
import { accountOf, type Table } from "./account";
import { countedSeats } from "./findings/players";
import { seenAhead } from "./over-time";

const TENTHS = range(11);
/** A lead is clear at half a point, less a margin for the rounding of averages. */
const CLEAR_LEAD = 0.5 - 1e-9;
const TONES: Record<Track, Tone> = { power: "third", status: "fourth" };
const QUESTION = "What did those in front do that the rest did not?";

/** A player's counts at each tenth of their game, as the last turn finished by then left them. */
type Run = { ahead: boolean; counts: Counts[] };

/** For each count, the tenth from which those ahead kept a clear lead. Infinity if they did not. */
type Leads = Record<Track, number>;

function runsAt(record: Table, sample: Sample<Promotion>): Run[] {
  const { standings } = accountOf(record);
  const turns = standings.length - 1;
  const ahead = seenAhead(record);
  return countedSeats(sample, record).map((seat) => ({
    ahead: ahead.includes(seat),
    counts: TENTHS.map((tenth) =>
      atSeat(standings[Math.floor((tenth * turns) / 10)]?.players ?? [], seat),
    ),
  }));
}

const hasBothGroups = (runs: Run[]): boolean => new Set(runs.map(({ ahead }) => ahead)).size > 1;

const averages = (runs: Run[], track: Track): number[] =>
  TENTHS.map((tenth) => meanBy(runs, ({ counts }) => counts[tenth]?.[track] ?? 0));

function leadsOf(runs: Run[]): Leads {
  const [front, rest] = partition(runs, ({ ahead }) => ahead);
  const from = (track: Track): number => {
    const behind = averages(rest, track);
    const close = averages(front, track).findLastIndex(
      (value, tenth) => value - (behind[tenth] ?? 0) < CLEAR_LEAD,
    );
    return close === 10 ? Infinity : close + 1;
  };
  return { power: from("power"), status: from("status") };
}

const firstOf = ({ power, status }: Leads): Track | null =>
  power === status ? null : power < status ? "power" : "status";

function titleOf(group: string, leads: Leads, words: Words): string {
  const first = firstOf(leads);
  if (first === null) {
    if (leads.power === Infinity) return `The ${group} ended close to the rest in both counts`;
    return leads.power === 0
      ? `The ${group} led in ${words.power} and ${words.status} from the start`
      : `The ${group} pulled ahead in ${words.power} and ${words.status} together`;
  }
  const second = first === "power" ? "status" : "power";
  const [early, late] = [words[first], words[second]];
  return leads[second] === Infinity
    ? `The ${group} ended well ahead in ${early}, but not in ${late}`
    : `The ${group} pulled ahead in ${early} before ${late}`;
}

function summaryOf(leads: Leads, words: Words): string {
  const when = (tenth: number): string =>
    tenth === 0 ? "from the start" : tenth === 10 ? "only at the end" : `from ${tenth * 10}% on`;
  const clear = TRACKS.filter((track) => leads[track] < Infinity)
    .toSorted((a, b) => leads[a] - leads[b])
    .map((track) => `in ${words[track]} ${when(leads[track])}`);
  return clear.length > 0
    ? `On average they led by half a point or more ${clear.join(", and ")}.`
    : "On average they ended less than half a point ahead in each.";
}

export function classOverTime(records: Table[], words: Words): Finding | null {
  // A table at which everyone stood level has nobody to compare.
  const tables = classTables(records).filter(
    (record) =>
      accountOf(record).standings.length > 1 &&
      seenAhead(record).length < record.state.players.length,
  );
  const sample = new Sample(records);
  const byTable = tables.map((record) => runsAt(record, sample));
  const runs = byTable.flat();
  if (!hasBothGroups(runs)) return null;
  const [front, rest] = partition(runs, ({ ahead }) => ahead);
  const stopped = tables.filter(({ state }) => !state.outcome).length;
  const group = (stopped > 0 ? "leader" : "winner") + (front.length > 1 ? "s" : "");
  const goals = new Set(tables.map(({ options }) => options.goal));
  const [goal] = goals.size === 1 ? goals : [];
  const leads = leadsOf(runs);
  const first = firstOf(leads);
  const compared = byTable.filter(hasBothGroups);
  const agreeing = compared.filter((own) => firstOf(leadsOf(own)) === first).length;

  const panel = (track: Track): Panel => ({
    title: words[track],
    unit: "count",
    goal: goal === undefined ? undefined : { value: goal, label: "Goal" },
    gapFrom: leads[track] < 10 ? leads[track] : undefined,
    series: [
      {
        label: group.replace(/^./, (initial) => initial.toUpperCase()),
        look: TONES[track],
        values: averages(front, track),
      },
      { label: "The rest", look: "neutral", values: averages(rest, track) },
    ],
  });
  return {
    chart: {
      kind: "timeline",
      id: "class-over-time",
      title: titleOf(group, leads, words),
      summary: summaryOf(leads, words),
      question: QUESTION,
      xLabel: "Share of the game",
      xStart: 0,
      xUnit: "share",
      sloped: true,
      panels: TRACKS.map(panel),
    },
    strength: 1,
    guess: {
      question: `Where did the ${group} pull ahead first?`,
      options: [`In ${words.power}`, `In ${words.status}`, "In both together"],
      answer: first ? TRACKS.indexOf(first) : leads.power === Infinity ? null : 2,
    },
    notes: {
      ask: `${QUESTION} Ask someone who was in front when they knew it, then ask their table when it noticed.`,
      answers: [
        "They drew better cards.",
        "They stayed out of sight while we fought each other.",
        "They helped people early, and were voted up for it.",
      ],
      point: `Promotion took both counts, and they come in different ways. ${words.power} can be taken; ${words.status} has to be given by others, and is harder to get once they see you as a threat.`,
      caution: [
        `The lines average ${counted(front.length, "player")} in front and ${counted(rest.length, "other")}.`,
        scopeNote(tables.length, sample.simulated),
        stopped > 0 &&
          "In a stopped game, those fewest points short of the goal count as in front.",
        compared.length > 1 && `${agreeing} of the ${compared.length} tables went the same way.`,
        "The groups were picked by how they ended, so luck alone would open a gap. Look at when it opened, and in which count.",
      ]
        .filter(Boolean)
        .join(" "),
    },
  };
}
