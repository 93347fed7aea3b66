import type { ReactNode } from "react";
import { Tag } from "@/app/_ui/controls/tag";
import { capitalised } from "@/lib/engine/phrase";
import { ALL_CARDS, HAND_LIMIT } from "@/lib/games/promotion/deck";
import type { Options } from "@/lib/games/promotion/options";
import { aCard } from "@/lib/games/promotion/wording/wording";
import { CardFace } from "./cards/card-face";
import { TrackName } from "./tracks";
import type { Cards } from "@/lib/games/promotion/scenario";

interface Rule {
  title: string;
  text: string;
  /** Our ruling, where the printed game has none. */
  house?: string;
}

function rulesOf({ exclusion, alwaysShown }: Options, cards: Cards): Rule[] {
  const { power, status } = cards.words;
  return [
    {
      title: "Your turn",
      text: `Draw a card, and discard if you then hold more than ${HAND_LIMIT}. Trade if you wish. Then play one card, or pass. Cards that you spend in another’s turn are replaced from the deck.`,
    },
    {
      title: `${cards.challenge.title}s`,
      text: `${capitalised(aCard(cards.challenge))} blocks the card just played. A second one lets it stand after all. There is no third.`,
      house:
        "A card stands after a few seconds unless someone challenges, whatever anyone holds. You have longer if it names you or could win. Press Wait, once a card, for time to talk.",
    },
    {
      title: "Votes",
      text: `You never vote on your own card. On ${cards.feedback.title} and ${cards.outfit.title} only the leaders vote: the others with the most ${power}, or the most ${status}.`,
      house: "The Up votes needed are the same at every size of table.",
    },
    {
      title: "Joining",
      text: `${cards.collaborate.title} and ${cards.gossip.title} need someone to join, who pays ${aCard(cards.collaborate)} or any two cards, and gains only your gratitude. The target of ${aCard(cards.escalate)} may reply with another.`,
    },
    {
      title: "Trades",
      text: "Swap or give any cards. One side must be the player whose turn it is, and no card may be in play.",
      house: "An offer is private. One with cards lapses when the turn ends.",
    },
    {
      title: "Promises",
      text: "Pick a player to offer a promise, ask for one, or both, at any time. Nothing is enforced. The table learns that a promise was made, and its terms once it is kept or broken. Your own words stay between the two of you and the instructor, and their receiver says whether they were kept.",
    },
    {
      title: "Keeping your word",
      text: `A promise to vote or join concerns the card in play if you have yet to answer it, and otherwise that player’s next vote or ${cards.collaborate.title}; challenging a play that you promised to back breaks it. Leaving someone alone means no attack, and no ${cards.challenge.title} except in self-defence. If your time runs out, or you have no say, it goes untested.`,
    },
    {
      title: "Sitting out",
      text: `If you must lose ${power} or ${status} and have ${exclusion === "either" ? "none of it" : "none of either"}, you miss a turn. For that round you cannot trade, vote, join or challenge.`,
      house: "Losing 2 while you hold 1 leaves you at 0, and in the game.",
    },
    {
      title: "Secrets",
      text: alwaysShown
        ? "You may show your cards to anyone."
        : `You may hide your ${power} and ${status}, and show your cards to anyone. To vote as a leader, you must disclose your counts.`,
    },
    {
      title: "The end",
      text: "The game ends as soon as anyone reaches the goal, even in another’s turn. Two can win together.",
      house:
        "If the instructor calls the last round, whoever is nearest to the goal finishes ahead.",
    },
  ];
}

function settingsOf(options: Options): string[] {
  return [
    options.starts ? "Unequal start" : "All start with 2 of each",
    options.openTrades ? "Traded cards are shown to all" : "Traded cards stay private",
    options.anonymousBallots ? "Ballots are anonymous" : "Ballots are shown by name",
    options.alwaysShown ? "Counts are always shown" : "Counts may be hidden",
    ...(options.perform ? ["Perform before the vote"] : []),
  ];
}

export default function Rules({ options, cards }: { options: Options; cards: Cards }): ReactNode {
  return (
    <div className="flex flex-col gap-4 text-sm">
      <p className="text-base">
        Be the first to hold {options.goal} <TrackName track="power" /> and {options.goal}{" "}
        <TrackName track="status" /> at once. Say and promise what you like: nobody is held to it.
      </p>
      <ul aria-label="This table’s options" className="flex flex-wrap items-center gap-1.5">
        <li className="eyebrow mr-1">At this table</li>
        {settingsOf(options).map((setting) => (
          <li key={setting}>
            <Tag>{setting}</Tag>
          </li>
        ))}
      </ul>
      <dl className="grid gap-x-8 gap-y-3 md:grid-cols-2">
        {rulesOf(options, cards).map(({ title, text, house }) => (
          <div key={title}>
            <dt className="font-semibold">{title}</dt>
            <dd>
              {text}{" "}
              {house && (
                <span className="text-soft">
                  <Tag>House rule</Tag> {house}
                </span>
              )}
            </dd>
          </div>
        ))}
      </dl>
      <h3 className="eyebrow">The cards</h3>
      <ul
        aria-label="The cards"
        className="grid grid-cols-[repeat(auto-fill,minmax(11.5em,1fr))] gap-3 text-[13px]"
      >
        {ALL_CARDS.filter((card) => cards[card].copies > 0).map((card) => (
          <li key={card}>
            <CardFace card={card} />
            <p className="mt-1 text-center text-xs text-soft">{`${cards[card].copies} in the deck`}</p>
          </li>
        ))}
      </ul>
    </div>
  );
}
