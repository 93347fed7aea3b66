import type { Progress } from "@/lib/engine/game";
import { counted, who, whoAll, type Line, type Phrase } from "@/lib/engine/phrase";
import { alerting, detail, milestone, play } from "@/lib/engine/lines";
import type { Seat } from "@/lib/engine/seat";
import { cardName, pointsIn, slanderDealt } from "./cards";
import type { Gift, Merit, Outcome } from "./events";
import { JOBS } from "./jobs";
import type { Notice } from "./notice";
import { majorityOf, mostPointedAt, pointingAt } from "./pointers";
import type { RoundView, View } from "./view";

type NoticeOf<Type extends Notice["type"]> = Extract<Notice, { type: Type }>;

export function pointsPhrase(points: number): string {
  return points === 0 ? "no Brownie Points" : cardName(points);
}

export function word(notice: Notice): Line {
  switch (notice.type) {
    case "dealt":
      return milestone(
        notice.gossip === null
          ? "The decks were dealt, and one of them was the gossip’s."
          : `The decks were dealt, and ${who(notice.gossip)} got the gossip’s.`,
      );
    case "round-began":
      return detail(`Round ${notice.round} began, and talk stopped for the whispers.`);
    case "timed-out":
      return alerting(
        detail(`Time ran out, so ${whoAll(notice.seats)} whispered a card at random.`),
      );
    case "whispered":
      return detail(`${who(notice.seat)} whispered ${cardName(notice.card)}.`);
    case "pointing-opened":
      return detail("The whispers were in, and talk began.");
    case "pointed":
      return detail(`${pointedPhrase(notice)}.`);
    case "picked":
      return { topic: "vote", text: `${pickedPhrase(notice)}.` };
    case "pile-shown":
      return detail("The pile was turned over.");
    case "judged":
      return milestone(`${verdictPhrase(notice)}.`);
    case "job-taken":
      return play(`${who(notice.seat)} became ${JOBS[notice.job]}.`);
    case "tied":
      return milestone(`${whoAll(notice.tied)} tied, so the demoted had their say.`);
    case "gave":
      return { topic: "trade", text: `${giftPhrase(notice.gift)}.` };
    case "last-round":
      return alerting(milestone("The last round was called."));
    case "ended":
      return milestone(`${endingPhrase(notice.outcome)}.`);
  }
}

function pointedPhrase({ seat, at }: NoticeOf<"pointed">): Phrase {
  if (at === null) return `${who(seat)} stopped pointing`;
  return at === seat ? `${who(seat)} volunteered` : `${who(seat)} pointed at ${who(at)}`;
}

function pickedPhrase({ seat, how, backers, voters }: NoticeOf<"picked">): Phrase {
  const hands = `${backers.length} of ${voters} pointing`;
  switch (how) {
    case "majority":
      return `${who(seat)} became the scapegoat, with ${hands}: ${whoAll(backers)}`;
    case "plurality":
      return `Time ran out, and ${who(seat)} became the scapegoat, with ${hands}: ${whoAll(backers)}`;
    case "lot":
      return `Time ran out with nobody ahead, and the lot fell on ${who(seat)}`;
    case "default":
      return `Nobody else was left, so ${who(seat)} became the scapegoat`;
  }
}

function verdictPhrase({ seat, verdict, points }: Omit<NoticeOf<"judged">, "type">): Phrase {
  switch (verdict) {
    case "safe":
      return `${who(seat)} came through safe, with ${pointsPhrase(points)}`;
    case "demoted":
      return `${who(seat)} got demoted, with ${pointsPhrase(points)}`;
    case "gossip-caught":
      return `${who(seat)} turned out to be the gossip, caught with Slander in the pile`;
    case "super-victory":
      return `${who(seat)} turned out to be the gossip, but the pile was clean`;
  }
}

export function giftPhrase({ seat, to, points }: Gift): Phrase {
  if (to === null) return `${who(seat)} backed nobody`;
  if (points === 0) return `${who(seat)} backed ${who(to)}, with no points left to give`;
  return `${who(seat)} gave ${who(to)} ${pointsPhrase(points)}`;
}

const MERITS: Record<Merit, (winners: Phrase) => Phrase> = {
  "most-points": (winner) =>
    `${winner} became the new boss, as the safe manager with the most points`,
  "job-back": (winner) =>
    `${winner} came back from demotion to win, since no safe manager had scored`,
  "last-safe": (winner) => `Nobody had scored, so ${winner} won as the latest to come through safe`,
  shared: () => "Nobody was safe or had scored, so all the managers shared the win",
};

const TIE_BREAKS = {
  gifts: ". The little people broke the tie",
  "latest-scapegoat": ". The tie went to the latest scapegoat",
};

export function endingPhrase({ ending, winners, merit, tieBreak }: Outcome): Phrase {
  if (merit) return MERITS[merit](whoAll(winners)) + (tieBreak ? TIE_BREAKS[tieBreak] : "");
  if (ending === "unfinished") return "The game stopped with the gossip at large, and nobody won";
  return ending === "super-victory"
    ? `${whoAll(winners)} got the boss fired: a Super Victory for the gossip`
    : `${whoAll(winners)} won as the gossip, with more than half of the managers demoted`;
}

/** Short enough for a row of a slide. */
export function resultPhrase(outcome: Outcome): Phrase {
  const { merit, winners, tieBreak } = outcome;
  if (!merit) return endingPhrase(outcome);
  return `The gossip was caught, and ${merit === "shared" ? "all the managers" : whoAll(winners)} won${tieBreak ? TIE_BREAKS[tieBreak] : ""}`;
}

export function resultFor({ ending, winners }: Outcome, seat: Seat): "won" | "lost" | "unfinished" {
  if (ending === "unfinished") return ending;
  return winners.includes(seat) ? "won" : "lost";
}

/** What the ending tells one seat first. */
export function headlineFor(outcome: Outcome, seat: Seat, gossip: Seat): Phrase {
  const result = resultFor(outcome, seat);
  const unmasked = seat === gossip ? "You were the gossip" : `The gossip was ${who(gossip)}`;
  if (result === "unfinished") return unmasked;
  return seat === gossip ? `You ${result} as the gossip` : `You ${result}. ${unmasked}`;
}

export function caption(view: View): { stage: string; doing: Phrase } {
  const round = view.rounds.at(-1);
  if (!round) return { stage: "Briefing", doing: `Reading roles: ${progress(view, view.seats)}` };
  return {
    stage: `Round ${round.number}`,
    doing: view.outcome ? endingPhrase(view.outcome) : doingPhrase(view, round),
  };
}

function progress({ waiting }: View, asked: readonly unknown[]): string {
  return `${asked.length - waiting.length} of ${asked.length} done`;
}

function doingPhrase(view: View, round: RoundView): Phrase {
  const { scapegoat, verdict, pile, majority, whisperers } = round;
  if (view.tie) return `Breaking the tie: ${progress(view, view.tie.givers)}`;
  if (view.phase === "whisper") return `Whispering: ${progress(view, whisperers)}`;
  if (scapegoat && verdict) {
    return verdictPhrase({ seat: scapegoat.seat, verdict, points: pointsIn(pile ?? []) });
  }
  if (scapegoat) return `Turning the pile over for ${who(scapegoat.seat)}`;
  if (majority !== null) return `A majority is pointing at ${who(majority)}`;
  return `Picking a scapegoat: ${counted(majorityOf(whisperers.length), "hand")} needed`;
}

/** Who leads the pointing, or else what the last pile held, once the table has seen it. */
export function summaryPhrase({ phase, rounds }: View): Phrase {
  const round = rounds.at(-1);
  if (phase === "point" && round) {
    const leaders = mostPointedAt(round.pointers);
    if (leaders[0] === undefined) return "Nobody has pointed yet";
    const hands = pointingAt(round.pointers, leaders[0]).length;
    return `${hands} of ${majorityOf(round.whisperers.length)} hands on ${whoAll(leaders)}`;
  }
  if (phase === "reveal") return "The pile is turning over";
  const pile = rounds.findLast((each) => each.pile)?.pile;
  if (!pile) return "No pile shown yet";
  return `Last pile: ${pile.includes("slander") ? "Slander" : "clean"}, ${counted(pointsIn(pile), "point")}`;
}

export function progressOf({ seats }: View): Progress {
  const demoted = seats.filter(({ standing }) => standing === "demoted").length;
  const picked = seats.filter(({ standing }) => standing !== "candidate").length;
  const needed = slanderDealt(seats.length);
  return {
    share: Math.max(demoted / needed, picked / seats.length),
    text: `${demoted} of ${needed} demoted`,
  };
}
