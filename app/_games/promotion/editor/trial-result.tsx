import type { ReactNode } from "react";
import { counted } from "@/lib/engine/phrase";
import { minutesFor, TURN_SECONDS, turnsWithin, type Length } from "@/lib/engine/optional/slot";
import { optionsSchema } from "@/lib/games/promotion/options";
import { cardsOf, type Scenario } from "@/lib/games/promotion/scenario";

export function TrialResult({
  scenario,
  games,
}: {
  scenario: Scenario;
  games: Length[];
}): ReactNode {
  const { power, status } = cardsOf(scenario).words;
  const [short, median, long] = [0.1, 0.5, 0.9].map((share) => turnsWithin(games, share));
  const unended = games.filter((turns) => turns === null).length;
  const minutes = (turns: number): number => minutesFor(turns, TURN_SECONDS);
  return (
    <>
      {median ? (
        <p>
          <strong>A game runs about {counted(minutes(median), "minute")}.</strong> That is a median
          of {median} turns, at {TURN_SECONDS} seconds a turn.{" "}
          {short && long && `Eight in ten took ${minutes(short)} to ${minutes(long)} minutes.`}
        </p>
      ) : (
        <p className="font-semibold text-bad">With this deck, most games never end.</p>
      )}
      {unended > 0 && (
        <p>
          {unended} of {games.length} went on for hours with no winner. Add copies of cards that
          give {power} and {status}, or take out some that cost them.
        </p>
      )}
      <p className="text-soft">
        From {counted(games.length, "simulated table")} of {scenario.seats.preferred[0]}, with a
        goal of {optionsSchema.parse({}).goal}. People will differ. When you launch it, give your
        minutes under Options for a goal to suit.
      </p>
    </>
  );
}
