import assert from "node:assert/strict";
import type { Random } from "@/lib/engine/random";
import type { Seat } from "@/lib/engine/seat";
import { ALL_CARDS, HAND_LIMIT, type Card } from "@/lib/games/promotion/deck";
import type { Act, ProposedTerms } from "@/lib/games/promotion/moves";
import { allSeats, isExcluded, playerAt, type State } from "@/lib/games/promotion/state";
import type { Promotion } from "@/lib/games/promotion/types";
import type { Kit } from "../kit";
import { scramble, scrambleEvent } from "./scramble";
import { FULL_DECK } from "./standard";

const SORTED_DECK = FULL_DECK.toSorted().join();

/** Mostly cards that the seat holds, so that most acts are legal. */
function someCards(state: State, seat: Seat, random: Random): Card[] {
  const pile = random.chance(0.9) ? playerAt(state, seat).hand : ALL_CARDS;
  return random.shuffle(pile).slice(0, random.int(0, 3));
}

function randomAct(state: State, seat: Seat, random: Random): Act {
  const other = random.pick(allSeats(state));
  const promised = state.offers.find(({ offer, open }) => open && offer.from === seat)?.offer;
  // Promising the same cards twice is the likeliest way to copy one.
  if (promised && random.chance(0.7))
    return { type: "offer", to: other, give: promised.give, take: [] };
  const to = seat === state.active ? other : state.active;
  const cards = someCards(state, seat, random);
  const offer: Act = { type: "offer", to, give: cards, take: someCards(state, to, random) };
  const terms = (): ProposedTerms =>
    random.pick<ProposedTerms>([
      { kind: "vote-up" },
      { kind: "leave-alone" },
      { kind: "join" },
      { kind: "vote-against", seat: random.int(1, 6) },
      { kind: "words" },
    ]);
  const received = state.offers.find(({ offer, open }) => open && offer.to === seat)?.offer;
  const owed = state.promises.findLast(({ promise }) => promise.to === seat)?.promise.id ?? 1;
  return random.pick<Act>([
    offer,
    offer,
    { ...offer, promise: terms() },
    { ...offer, take: [], inReturn: terms() },
    { type: "offer", to, give: [], take: [], promise: terms(), inReturn: terms() },
    { type: "mark-promise", promise: owed, kept: random.chance(0.5) },
    { ...offer, to: random.int(0, 7) },
    { type: "withdraw", offer: state.offers.at(-1)?.offer.id ?? "" },
    { type: "hide", hidden: random.chance(0.5) },
    { type: "show", cards, to: random.pick([null, other, 7]) },
    { type: "lobby" },
    { type: "offer", to: other, give: [], take: [], promise: terms(), inReturn: terms() },
    { type: "offer", to: other, give: [], take: [], inReturn: terms() },
    { ...offer, to: received?.from ?? to, answers: received?.id },
  ]);
}

function checkInvariants(state: State): void {
  const { players, deck, discards, question, options, outcome } = state;
  const cards = [...deck, ...discards, ...players.flatMap(({ hand }) => hand)];
  assert.equal(cards.length, 90);
  assert.equal(cards.sort().join(), SORTED_DECK);
  state.promises.forEach(({ promise, outcome: judged, secret }, index) => {
    assert.equal(promise.id, index + 1);
    assert.ok(!outcome || (judged && !secret), "a promise is open or secret after the game");
    assert.ok(!secret || options.anonymousBallots, "an outcome is secret with named ballots");
    const overdue =
      promise.terms.kind === "leave-alone" && state.turn > promise.turn + players.length;
    assert.ok(judged || !overdue, "a truce has outlasted its round");
  });
  for (const { offer, turn, open } of state.offers) {
    const turns = offer.give.length + offer.take.length > 0 ? 0 : players.length;
    assert.ok(!open || (!outcome && state.turn <= turn + turns), "an offer has outlasted its time");
  }
  for (const seat of allSeats(state)) {
    const { hand, power, status, hidden } = playerAt(state, seat);
    const mustDiscard = question?.kind === "discard" && seat === state.active;
    assert.ok(power >= 0 && status >= 0, "a count is negative");
    assert.ok(hand.length <= HAND_LIMIT + Number(mustDiscard), "a hand is above the limit");
    assert.ok(!(hidden && options.alwaysShown), "counts are hidden against the option");
    assert.equal(
      power >= options.goal && status >= options.goal,
      outcome?.ending === "promotion" && outcome.winners.includes(seat),
      "the promoted are not exactly those at the goal",
    );
    if (isExcluded(state, seat) && question?.asked.includes(seat)) {
      assert.equal(question.kind, "give", "a seat that sits out is asked to take part");
    }
  }
}

export const kit: Kit<Promotion> = {
  optionSets: {
    "open table": { goal: 7, openTrades: true, alwaysShown: true, perform: true },
    "guarded table": { goal: 6, anonymousBallots: true, exclusion: "both" },
    "unequal start": {
      goal: 4,
      starts: [3, 0, 4, 1, 6, 2].map((power, index) => ({
        power,
        status: [3, 0, 3, 6][index] ?? 1,
      })),
    },
  },
  lastRound: 16,
  randomAct,
  scramble,
  scrambleEvent,
  checkInvariants,
};
