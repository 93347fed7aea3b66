import type { Progress } from "@/lib/engine/game";
import { counted, listOf, who, whoAll, whose, type Line, type Phrase } from "@/lib/engine/phrase";
import { alerting, detail, milestone, play } from "@/lib/engine/lines";
import { atSeat, seatsUpTo, type Seat } from "@/lib/engine/seat";
import type { Words } from "../card";
import type { Card } from "../deck";
import type { Disclosure, Ending } from "../events";
import type { About, Notice } from "../notice";
import { offerEndLine, offerLine, remarkLine } from "./offers";
import { progress, type Counts } from "../standing";
import { judgedLine, madeLine } from "./promises";
import type { CardDefinition, Cards } from "../scenario";
import type { ChangeView, Tally, View } from "../view";

type NoticeOf<Type> = Extract<Notice, { type: Type }>;

export const titlesOf = (pile: readonly Card[], cards: Cards): string =>
  listOf(pile.map((card) => cards[card].title));
export const aCard = ({ title }: CardDefinition): string =>
  `${/^[aeiou]/i.test(title) ? "an" : "a"} ${title}`;

export const playOf = ({ actor, card }: Pick<About, "actor" | "card">, cards: Cards): Phrase =>
  `${whose(actor)} ${cards[card].title}`;

export function word(notice: Notice, cards: Cards): Line {
  switch (notice.type) {
    case "started":
      return milestone(`The cards were dealt, and ${who(notice.first)} went first.`);
    case "skipped":
      return detail(`${who(notice.seat)} sat out a turn.`);
    case "drew":
      return detail(`${who(notice.seat)} drew ${cards[notice.card].title}.`);
    case "discarded":
      return detail(`${who(notice.seat)} discarded ${cards[notice.card].title}.`);
    case "passed":
      return play(
        notice.timedOut
          ? `${who(notice.seat)} ran out of time, and lost the turn.`
          : passedPhrase(notice.seat),
      );
    case "timed-out":
      return detail(`Time ran out for ${whoAll(notice.seats)}.`);
    case "held":
      return detail("Someone asked for more time to challenge.");
    case "played":
      return play(`${playPhrase(notice.play, cards)}.`);
    case "challenged":
      return play(
        notice.reinstates
          ? `${who(notice.seat)} challenged the ${cards.challenge.title}, so ${playOf(notice.play, cards)} stood.`
          : `${who(notice.seat)} challenged ${playOf(notice.play, cards)}.`,
      );
    case "disclosed":
      return detail(disclosuresPhrase(notice, cards.words));
    case "voted":
      return {
        topic: "vote",
        text: notice.hadVoters
          ? `Vote on ${playOf(notice.play, cards)}: ${tallyPhrase(notice.tally)}.`
          : `Nobody could vote on ${playOf(notice.play, cards)}, so nothing changed.`,
      };
    case "rolled":
      return detail(rollPhrase(notice));
    case "joins-offered":
      return notice.seats.length === 0
        ? play(`Nobody joined ${playOf(notice.play, cards)}.`)
        : detail(`${whoAll(notice.seats)} offered to join.`);
    case "joined":
      return play(
        `${who(notice.seat)} joined ${playOf(notice.play, cards)}, paying with ${titlesOf(notice.cards, cards)}.`,
      );
    case "partner-declined":
      return play(`${who(notice.seat)} did not join ${playOf(notice.play, cards)}.`);
    case "countered":
      return play(counteredPhrase(notice.seat, cards));
    case "handed-over":
      return detail(
        `${who(notice.from)} handed ${who(notice.to)} ${notice.card ? cards[notice.card].title : "a card"}.`,
      );
    case "changed":
      return play(`${changesPhrase(notice.changes, cards.words)}.`);
    case "excluded":
      return milestone(`${who(notice.seat)} had nothing left to lose, and must sit out a round.`);
    case "offered":
      return offerLine(notice.offer, cards);
    case "offer-ended":
      return offerEndLine(notice, cards);
    case "lobbied":
      return detail(`${who(notice.seat)} asked for a word before the vote.`);
    case "remarked":
      return remarkLine(notice, cards);
    case "traded":
      return { text: tradePhrase(notice, cards), topic: "trade", alert: true };
    case "promised":
      return madeLine(notice, cards);
    case "promise-judged":
      return judgedLine(notice, cards);
    case "hid":
      return detail(
        `${who(notice.seat)} ${notice.hidden ? "covered" : "uncovered"} ${cards.words.power} and ${cards.words.status}.`,
      );
    case "showed": {
      const audience = notice.to === null ? "the table" : who(notice.to);
      const shown = titlesOf(notice.cards, cards);
      return alerting(detail(`${who(notice.seat)} showed ${audience} ${shown}.`));
    }
    case "last-round":
      return alerting(milestone("The last round was called."));
    case "ended":
      return milestone(`${endingPhrase(notice)}.`);
  }
}

export const passedPhrase = (seat: Seat): Phrase => `${who(seat)} passed.`;

export const playPhrase = (play: About, cards: Cards): Phrase =>
  `${who(play.actor)} played ${aimPhrase(play, cards)}`;

/** The card, with whom it names. */
export function aimPhrase({ card, target, partner }: About, cards: Cards): Phrase {
  const { title, family } = cards[card];
  if (target === null) return title;
  if (partner !== null) return `${title} with ${who(partner)} about ${who(target)}`;
  return `${title} ${family === "force" ? "on" : "with"} ${who(target)}`;
}

/** The verb fits only the card's standard name. */
export const counteredPhrase = (seat: Seat, { escalate }: Cards): Phrase =>
  escalate.title === "Escalate"
    ? `${who(seat)} escalated right back.`
    : `${who(seat)} answered with ${aCard(escalate)} of their own.`;

export function endingPhrase({ ending, winners }: { ending: Ending; winners: number[] }): Phrase {
  if (ending === "promotion") return `${whoAll(winners)} won the promotion`;
  return `${whoAll(winners)} ${winners.length > 1 ? "tied for first" : "finished ahead"} at the bell`;
}

/** Null unless the bell found seats level on steps, and parted them by their weaker counts. */
export function tieBreakPhrase(winners: Seat[], counts: Counts[], goal: number): Phrase | null {
  const steps = counts.map((each) => progress(each, goal));
  const level = seatsUpTo(counts.length).filter(
    (seat) => !winners.includes(seat) && atSeat(steps, seat) === Math.max(...steps),
  );
  if (level.length === 0) return null;
  const lower = (seats: Seat[]): number =>
    Math.max(
      ...seats.map((seat) => Math.min(atSeat(counts, seat).power, atSeat(counts, seat).status)),
    );
  return `A tie with ${whoAll(level)} was broken by the weaker count, ${lower(winners)} to ${lower(level)}`;
}

/** By the end, every seat's counts are shown. */
export function tieBreakIn({ outcome, seats, options }: View): Phrase | null {
  const finals = seats.flatMap(({ counts }) => counts ?? []);
  return outcome && tieBreakPhrase(outcome.winners, finals, options.goal);
}

export function caption(view: View, cards: Cards): { stage: string; doing: Phrase } {
  const doing = view.outcome
    ? [endingPhrase(view.outcome), tieBreakIn(view)].filter(Boolean).join(". ")
    : waitingPhrase(view, cards);
  const toCome = (view.seats.length - (view.turn % view.seats.length)) % view.seats.length;
  const ending = toCome === 0 ? ", the last" : `, ${toCome} left`;
  return { stage: `Turn ${view.turn}${view.lastRound && !view.outcome ? ending : ""}`, doing };
}

export function progressOf({ seats, options: { goal } }: View): Progress {
  const steps = seats.map(({ counts }) => (counts ? progress(counts, goal) : 0));
  const most = Math.max(...steps);
  const [leader, ...level] = seats.filter((_, index) => steps[index] === most);
  const ahead = leader && level.length === 0 ? `${who(leader.seat)} ahead` : "Lead shared";
  return {
    share: most / (2 * goal),
    text: `${ahead}, ${counted(2 * goal - most, "point")} short of the goal`,
  };
}

/** What the table is waiting for, as anyone may be told. */
function waitingPhrase({ question, play: inPlay, active }: View, cards: Cards): Phrase {
  if (!question) return "";
  const awaited = whoAll(question.waiting ?? []);
  const card = inPlay ? playOf(inPlay, cards) : "";
  switch (question.kind) {
    case "turn":
      return `${whose(active)} turn`;
    case "trading":
      return `${whose(active)} turn, open for trades`;
    case "discard":
      return `Waiting for ${awaited} to discard`;
    case "challenge":
      return inPlay?.challengers.length
        ? `Will anyone challenge the ${cards.challenge.title}?`
        : `Will anyone challenge ${card}?`;
    case "join":
      return `Will anyone join ${card}?`;
    case "perform":
      return `Waiting for ${awaited} to perform`;
    case "disclose":
      return `Waiting for ${awaited} to disclose, or give up the vote`;
    case "vote": {
      const cast = question.asked.length - (question.waiting?.length ?? 0);
      return `Voting on ${card}: ${cast} of ${question.asked.length} in`;
    }
    case "pick":
      return `Waiting for ${awaited} to pick a collaborator`;
    case "partner":
      return `Will ${awaited} join ${card}?`;
    case "counter":
      return `Will ${awaited} answer with ${aCard(cards.escalate)}?`;
    case "give":
      return `Waiting for ${awaited} to hand over a card`;
  }
}

function tradePhrase(notice: NoticeOf<"traded">, cards: Cards): Phrase {
  const { from, to, gave, took, cards: told } = notice;
  const given = told ? titlesOf(told.give, cards) : counted(gave, "card");
  const taken = told ? titlesOf(told.take, cards) : counted(took, "card");
  if (took === 0) return `${who(from)} gave ${who(to)} ${given}.`;
  if (gave === 0) return `${who(to)} gave ${who(from)} ${taken}.`;
  return `${who(from)} traded with ${who(to)}: ${given} for ${taken}.`;
}

function tallyPhrase({ up, down, ballots }: Tally): Phrase {
  const side = (vote: "up" | "down", count: number, label: string): Phrase => {
    const voters = ballots?.filter((ballot) => ballot.vote === vote).map(({ seat }) => who(seat));
    return `${count} ${label}${voters?.length ? ` from ${listOf(voters)}` : ""}`;
  };
  return `${side("up", up, "Up")}${ballots ? ";" : ","} ${side("down", down, "Down")}`;
}

function changesPhrase(changes: ChangeView[], words: Words): Phrase {
  return listOf(
    changes.map(
      (change, index) =>
        `${changes[index - 1]?.seat === change.seat ? "" : `${who(change.seat)} `}${changePhrase(change, words)}`,
    ),
  );
}

function changePhrase({ track, amount, moved }: ChangeView, words: Words): Phrase {
  if (moved === 0) return `had no ${words[track]} to lose`;
  return `${amount < 0 ? "lost" : "gained"} ${Math.abs(moved ?? amount)} ${words[track]}`;
}

function rollPhrase({ play: { actor, target }, roll, targetRoll }: NoticeOf<"rolled">): Phrase {
  const rolled = `${who(actor)} rolled ${roll}`;
  if (target === null || targetRoll === null) return `${rolled}.`;
  return `${rolled} and ${who(target)} rolled ${targetRoll}${roll === targetRoll ? ": a tie" : ""}.`;
}

export const disclosurePhrase = ({ seat, power, status }: Disclosure, words: Words): Phrase =>
  `${who(seat)} disclosed ${power} ${words.power} and ${status} ${words.status}.`;

function disclosuresPhrase({ disclosures, forfeits }: NoticeOf<"disclosed">, words: Words): Phrase {
  const sentences = disclosures.map((each) => disclosurePhrase(each, words));
  if (forfeits.length > 0)
    sentences.push(`${whoAll(forfeits)} stayed hidden and gave up the vote.`);
  return sentences.join(" ");
}
