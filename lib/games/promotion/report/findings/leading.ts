// The price of leading: votes and attacks, by where their object stood as the turn began.

import type { BarChart } from "@/lib/charts/bars/chart";
import { compare, compareWithChance, rate, rateBesideChance } from "@/lib/engine/report/findings";
import {
  shareBars,
  shareBarsBesideChance,
  titleFor,
  type Lottery,
} from "@/lib/engine/report/findings";
import { atSeat, type Seat } from "@/lib/engine/seat";
import type { Interaction, InteractionKind } from "@/lib/engine/report/relationships";
import { progress } from "../../standing";
import { accountOf } from "../account";
import { KINDS } from "../interactions";
import type { Class } from "./players";

type Place = "lead" | "middle" | "last";

interface Placed extends Interaction {
  table: number;
  placeOf(seat: Seat): Place;
}

function byPlace<Group>(groupAt: (place: Place) => Group): Record<string, Group> {
  return {
    "In the lead": groupAt("lead"),
    "In between": groupAt("middle"),
    "Last or joint last": groupAt("last"),
  };
}

/** Seats that tie share a place. While all are level nobody has one, and nothing is counted. */
function placedDeeds(sample: Class, kind: InteractionKind): Placed[] {
  return sample.gather((record) => {
    const { standings, interactions } = accountOf(record);
    return interactions.flatMap((interaction) => {
      if (interaction.kind !== kind || !sample.counts(interaction.by)) return [];
      const players = standings[interaction.when.turn - 1]?.players ?? [];
      const steps = players.map((player) => progress(player, record.options.goal));
      const [least, most] = [Math.min(...steps), Math.max(...steps)];
      const placeOf = (seat: Seat): Place =>
        atSeat(steps, seat) === most ? "lead" : atSeat(steps, seat) === least ? "last" : "middle";
      return least < most ? [{ ...interaction, placeOf }] : [];
    });
  });
}

export function votesByPlace(sample: Class): BarChart | null {
  const votes = placedDeeds(sample, KINDS.vote).map(({ table, to, effect, placeOf }) => ({
    table,
    hit: effect === "help",
    place: placeOf(to),
  }));
  const leading = votes.filter(({ place }) => place === "lead");
  const behind = votes.filter(({ place }) => place === "last");
  if (leading.length === 0 || leading.length === votes.length) return null;
  const verdict = compare(leading, behind);
  return {
    id: "votes-by-place",
    title: titleFor(verdict, {
      higher: "Leaders were voted Up more often than those in last place",
      lower: "Leaders were voted Up less often than those in last place",
      open: "first and last place were voted on differently",
    }),
    summary: sample.say(
      `${rate(leading, "vote")} on a leader’s card were Up, against ${rate(behind)} for a player in last place`,
      verdict,
    ),
    question: "When is it safe to be seen ahead?",
    categoryLabel: "The player was",
    ...shareBars(
      "Votes that were Up",
      "first",
      byPlace((wanted) => votes.filter(({ place }) => place === wanted)),
    ),
  };
}

export function attacksByPlace(sample: Class): BarChart | null {
  const attacks = placedDeeds(sample, KINDS.attack);
  if (attacks.length === 0) return null;
  const aimedAt = (place: Place): Lottery[] =>
    attacks.map(({ table, to, among, placeOf }) => {
      const places = (among ?? [to]).map(placeOf);
      const chance = places.filter((each) => each === place).length / places.length;
      return { table, hit: placeOf(to) === place, chance };
    });
  const verdict = compareWithChance(aimedAt("lead"));
  return {
    id: "attacks-by-place",
    title: titleFor(verdict, {
      higher: "Leaders drew more than their share of attacks",
      lower: "Leaders drew less than their share of attacks",
      open: "attacks singled out leaders",
    }),
    summary: sample.say(
      `a leader was the target of ${rateBesideChance(aimedAt("lead"), "attack")}`,
      verdict,
    ),
    question: "How did you choose a target? Did anyone hold back, to stay out of the lead?",
    categoryLabel: "The target was",
    ...shareBarsBesideChance("Share of all attacks", "second", byPlace(aimedAt)),
  };
}
