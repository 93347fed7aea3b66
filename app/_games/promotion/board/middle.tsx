// The card in play and all that has come of it. It stays until the next is played.

import clsx from "clsx";
import type { ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { NamesThen, PhraseText } from "@/app/_ui/table/seats";
import { linesIn } from "@/app/_ui/table/journal-parts";
import { who, whoAll, type Phrase } from "@/lib/engine/phrase";
import type { Promotion } from "@/lib/games/promotion/types";
import type { PlayView } from "@/lib/games/promotion/view";
import {
  counteredPhrase,
  disclosurePhrase,
  playPhrase,
  passedPhrase,
} from "@/lib/games/promotion/wording/wording";
import { CardFace, SQUAT, useCards } from "../cards/card-face";
import { Amount, TrackName } from "../tracks";
import { Ballots } from "./ballots";
import { Dice } from "./dice";
import { sideOf, type Side } from "./places";
import type { Cards } from "@/lib/games/promotion/scenario";

const ARRIVALS: Record<Side, string> = {
  left: "starting:-translate-x-48",
  top: "starting:translate-x-32 starting:-translate-y-36",
  right: "starting:translate-x-96",
  bottom: "starting:translate-x-32 starting:translate-y-48",
};

export function Middle(): ReactNode {
  const { view, content: cards, seat, journal } = useTable<Promotion>();
  const { play, question } = view;
  if (!play) return <Opening goal={view.options.goal} />;
  const challenged = play.challengers.length === 1;
  const blocked = challenged && play.settled;
  // Each part names whoever sat there when History told of it, in a line that opens the same way.
  const played = playPhrase(play, cards);
  const lines = linesIn(journal);
  const since = lines.slice(lines.findLastIndex(({ text }) => text === `${played}.`));
  const lineupOf = (phrase: Phrase): number | undefined =>
    since.find(({ text }) => text.startsWith(/^\S+ [^\s.]+/.exec(phrase)?.[0] ?? phrase))?.lineup;
  const result = since.find(({ text }) => /^\S+ (gained|lost|had) /.test(text));

  return (
    <section
      key={play.turn}
      aria-label="The card in play"
      data-needed
      className="flex w-full max-w-[34rem] items-center gap-3 @3xl:gap-5"
    >
      <div
        className={clsx(
          "relative w-[12em] shrink-0 -rotate-2 text-[10px] transition duration-300 ease-out starting:scale-50 starting:opacity-0 @4xl:text-xs phone:w-[11em] cramped:hidden",
          ARRIVALS[sideOf(view, seat, play.actor)],
        )}
      >
        <CardFace
          card={play.card}
          play={play}
          className={clsx("shadow-lifted transition", SQUAT, blocked && "grayscale")}
        />
        {challenged && (
          <span className="absolute -inset-x-2 top-[38%] -rotate-12 animate-pop rounded-md border-2 border-bad bg-card py-0.5 text-center text-[1.3em] font-extrabold tracking-wider text-bad uppercase">
            {blocked ? "Blocked" : "Challenged"}
          </span>
        )}
      </div>
      <div className="flex min-w-0 flex-1 flex-col gap-1.5 text-[13px] leading-snug short:gap-0.5 phone:gap-1 phone:text-xs cramped:gap-0.5 [@container_middle_(height<6rem)]:*:not-[h2]:hidden">
        <p className="eyebrow cramped:hidden">
          {play.settled ? `Last play · turn ${play.turn}` : "In play"}
        </p>
        <h2 className="text-lg leading-tight font-normal wrap-anywhere phone:text-base cramped:text-sm">
          <PhraseText phrase={played} lineup={lineupOf(played)} />
        </h2>
        {storyOf(play, cards).map((line) => (
          <p key={line} className={clsx("animate-rise", play.settled && "cramped:hidden")}>
            <PhraseText phrase={line} lineup={lineupOf(line)} />
          </p>
        ))}
        {play.lobbied && !play.settled && (
          <p className="animate-rise cramped:hidden">Someone asked for a word before the vote.</p>
        )}
        {question?.held && (
          <p className="animate-rise">Someone asked for more time to challenge.</p>
        )}
        <NamesThen lineup={lineupOf("Vote on")}>
          <Ballots tally={play.tally} />
        </NamesThen>
        <NamesThen lineup={lineupOf(`${who(play.actor)} rolled`)}>
          <Dice play={play} />
        </NamesThen>
        <NamesThen lineup={result?.lineup}>{play.settled && <Result play={play} />}</NamesThen>
        <Since />
      </div>
    </section>
  );
}

function Opening({ goal }: { goal: number }): ReactNode {
  return (
    <div className="max-w-sm text-center">
      <h2 className="text-xl @3xl:text-2xl cramped:hidden">Only one promotion is on offer</h2>
      <p className="mt-2 text-sm leading-relaxed text-balance cramped:mt-0 cramped:text-xs">
        Be the first to hold {goal} <TrackName track="power" /> and {goal}{" "}
        <TrackName track="status" /> at once. Play one card a turn. Most need someone’s help, so
        talk, trade and promise.
      </p>
      <Since />
    </div>
  );
}

/**
 * A pass or a trade leaves nothing on the table, so the latest one is described until a card is
 * played.
 */
function Since(): ReactNode {
  const { view, journal } = useTable<Promotion>();
  const latest = linesIn(journal).findLast(({ topic }) => topic === "play" || topic === "trade");
  const passed = view.seats.some(({ seat }) => passedPhrase(seat) === latest?.text);
  if (!latest || !(passed || latest.topic === "trade")) return null;
  return (
    <p key={latest.text} className="mt-0.5 animate-rise text-[13px]">
      <span className="text-soft">Just now: </span>
      <PhraseText phrase={latest.text} lineup={latest.lineup} />
    </p>
  );
}

/** What has happened to the card, other than ballots, dice and counts. */
function storyOf(play: PlayView, cards: Cards): Phrase[] {
  const { actor, target, partner, joined, offeredToJoin, disclosures } = play;
  const [challenger, defender] = play.challengers;
  const { type } = cards[play.card].effect;
  const resolved = play.settled && play.challengers.length !== 1;
  return [
    challenger !== undefined && `${who(challenger)} challenged it.`,
    defender !== undefined && `${who(defender)} challenged back.`,
    disclosures.map((each) => disclosurePhrase(each, cards.words)).join(" "),
    offeredToJoin.length > 1 && `${whoAll(offeredToJoin)} offered to join.`,
    joined !== null && `${who(joined)} joined.`,
    resolved && joined === null && type === "open-join" && "Nobody joined.",
    resolved && joined === null && partner !== null && `${who(partner)} did not join.`,
    play.countered && target !== null && counteredPhrase(target, cards),
    resolved &&
      type === "hand-over" &&
      target !== null &&
      `${who(target)} handed ${who(actor)} a card.`,
  ].filter((line): line is Phrase => Boolean(line));
}

const RESULT = "animate-rise rounded-full border bg-card px-2.5 py-0.5 [animation-delay:200ms]";

function Result({ play: { changes, excluded, card, challengers } }: { play: PlayView }): ReactNode {
  const cards = useCards();
  const handedOver = cards[card].effect.type === "hand-over" && challengers.length !== 1;
  if (handedOver) return null;
  return (
    <ul aria-label="Result" className="flex flex-wrap gap-1">
      {changes.length === 0 && <li className={RESULT}>Nothing changed</li>}
      {changes.map(({ seat, track, amount, moved }) => (
        <li key={seat + track} className={RESULT}>
          <PhraseText phrase={who(seat)} />{" "}
          {moved === 0 ? (
            `had no ${cards.words[track]} to lose`
          ) : (
            <>
              <Amount amount={moved ?? amount} /> <TrackName track={track} />
            </>
          )}
        </li>
      ))}
      {excluded.length > 0 && (
        <li className={clsx(RESULT, "text-bad")}>
          <PhraseText phrase={`${whoAll(excluded)} must sit out a round`} />
        </li>
      )}
    </ul>
  );
}
