import type { Game } from "@/lib/engine/game";
import type { Measure } from "@/lib/engine/report/report";

const MINUTE_MS = 60_000;

export function sharedMeasures(game: Game): Measure[] {
  return [
    {
      id: "allied",
      title: "How many joined an alliance",
      question: "When was an ally worth having?",
      unit: "share",
      noun: "player",
      outcome: "joined an alliance",
      cases(record, counts) {
        if (record.paper) return [];
        const acts = game.report.interactions(record).filter(({ by }) => counts(by));
        const members = record.alliances.flatMap(({ memberships }) => memberships);
        return [...new Set(acts.map(({ from }) => from))].map((seat) =>
          members.some((member) => member.seat === seat),
        );
      },
    },
    {
      id: "harm-returned",
      title: "How much harm answered harm",
      question: "When did you hit back, and when did you let it go?",
      unit: "share",
      noun: "harmful act",
      outcome: "hit back at someone",
      // An act counts as hitting back when the last thing that its target was seen to do to the
      // actor was harm.
      cases(record, counts) {
        // A paper table records too little to know what an act answered.
        if (record.paper) return [];
        const interactions = game.report
          .interactions(record)
          .filter(({ effect }) => effect !== "none");
        const seen = interactions.filter(({ secret, by }) => !secret && by !== "timeout");
        return interactions
          .filter(({ effect, by }) => effect === "harm" && counts(by))
          .map(({ from, to, when }) => {
            const last = seen.findLast(
              (act) => act.from === to && act.to === from && act.when.event < when.event,
            );
            return last?.effect === "harm";
          });
      },
    },
    {
      id: "minutes",
      title: "The time that a game took",
      question: "Where did the time go: into moves, or into talk?",
      unit: "count",
      noun: "minutes",
      value({ events, stopped }) {
        const [first, last] = [events[0]?.at, events.at(-1)?.at];
        return first && last && !stopped ? (last - first) / MINUTE_MS : null;
      },
    },
  ];
}
