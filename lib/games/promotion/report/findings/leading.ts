// The price of leading: votes and attacks, by where their object stood as the turn began.

import type { Finding } from "@/lib/engine/report/finding";
import { shareBars, shareBarsBesideChance } from "@/lib/engine/report/findings/bars";
import { againstChance, between } from "@/lib/engine/report/findings/gap";
import { portion, rate, rateBesideChance, type Lottery } from "@/lib/engine/report/findings/trials";
import { guessWhich, titleBetween } from "@/lib/engine/report/findings/wording";
import { atSeat, type Seat } from "@/lib/engine/seat";
import type { Interaction, InteractionKind } from "@/lib/engine/report/relationships";
import { progress } from "../../standing";
import { accountOf } from "../account";
import { KINDS } from "../interactions";
import type { Class } from "./players";
import { TEACHING } from "./teaching";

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
      const points = players.map((player) => progress(player, record.options.goal));
      const [least, most] = [Math.min(...points), Math.max(...points)];
      const placeOf = (seat: Seat): Place =>
        atSeat(points, seat) === most ? "lead" : atSeat(points, seat) === least ? "last" : "middle";
      return least < most ? [{ ...interaction, placeOf }] : [];
    });
  });
}

export function votesByPlace(sample: Class): Finding | null {
  const votes = placedDeeds(sample, KINDS.vote).map(({ table, to, effect, placeOf }) => ({
    table,
    hit: effect === "help",
    place: placeOf(to),
  }));
  const leading = votes.filter(({ place }) => place === "lead");
  const behind = votes.filter(({ place }) => place === "last");
  if (leading.length === 0 || behind.length === 0) return null;
  const gap = between(leading, behind);
  return sample.finding({
    chart: {
      id: "votes-by-place",
      title: titleBetween(gap, leading, behind, {
        higher: "Leaders were voted Up more often than last place",
        lower: "Last place was voted Up more often than the leaders",
        level: "Leaders and last place were voted Up about equally often",
      }),
      categoryLabel: "The player was",
      ...shareBars(
        "Votes that were Up",
        "first",
        byPlace((wanted) => votes.filter(({ place }) => place === wanted)),
      ),
    },
    counts: `${rate(leading, "vote")} on a leader’s card were Up, against ${rate(behind)} for a player in last place`,
    gap,
    guess: guessWhich(
      "Whose cards were more likely to be voted Up?",
      gap,
      "The leaders’",
      "Last place’s",
    ),
    teaching: TEACHING.votes,
  });
}

const SHARE = { higher: "more than", lower: "less than", level: "about" };

export function attacksByPlace(sample: Class): Finding | null {
  const attacks = placedDeeds(sample, KINDS.attack);
  if (attacks.length === 0) return null;
  const aimedAt = (place: Place): Lottery[] =>
    attacks.map(({ table, to, among, placeOf }) => {
      const places = (among ?? [to]).map(placeOf);
      const chance = places.filter((each) => each === place).length / places.length;
      return { table, hit: placeOf(to) === place, chance };
    });
  const leaders = aimedAt("lead");
  const gap = againstChance(leaders);
  return sample.finding({
    chart: {
      id: "attacks-by-place",
      title: `Leaders took ${portion(leaders, "attack")}, ${SHARE[gap.lean]} their share`,
      categoryLabel: "The target was",
      ...shareBarsBesideChance("Share of all attacks", "second", byPlace(aimedAt)),
    },
    counts: `a leader was the target of ${rateBesideChance(leaders, "attack")}`,
    gap,
    guess: guessWhich(
      "Who drew more attacks?",
      between(leaders, aimedAt("last")),
      "The leaders",
      "Last place",
    ),
    teaching: TEACHING.attacks,
  });
}
