import assert from "node:assert/strict";
import type { Random } from "@/lib/engine/random";
import { countOf, deckFor, slanderDealt, type Card } from "@/lib/games/office-gossip/cards";
import {
  allSeats,
  playerAt,
  roleOf,
  seatsThatAre,
  whisperOf,
  type State,
} from "@/lib/games/office-gossip/state";
import type { OfficeGossip } from "@/lib/games/office-gossip/types";
import type { Kit, Outsider } from "../kit";

const anyCard = (random: Random): Card => random.pick<Card>(["no-comment", "slander", 1, 2, 3]);
const sorted = (cards: Card[]) => cards.map(String).sort();

/** Any seat that has not been the scapegoat could be the gossip, for all that this viewer knows. */
function anotherGossip(state: State, viewer: Outsider, random: Random) {
  if (viewer === state.gossip || state.tie) return state.gossip;
  return random.pick(seatsThatAre(state, "candidate").filter((seat) => seat !== viewer));
}

export const kit: Kit<OfficeGossip> = {
  optionSets: { "both options": { littlePeople: true, privateMessages: true } },

  scramble(state, viewer, random) {
    if (state.outcome) return state;
    return {
      ...state,
      gossip: anotherGossip(state, viewer, random),
      players: state.players.map((player, index) =>
        index + 1 === viewer ? player : { ...player, hand: player.hand.map(() => anyCard(random)) },
      ),
      rounds: state.rounds.map((round) => ({
        ...round,
        whispers: round.whispers.map(({ seat, card }) => ({
          seat,
          card: seat === viewer ? card : anyCard(random),
        })),
      })),
    };
  },

  scrambleEvent(event, state, viewer, random) {
    if (event.type === "card-whispered") return { ...event, card: anyCard(random) };
    if (event.type !== "roles-dealt") return event;
    return { ...event, gossip: random.pick(allSeats(state)), hands: random.shuffle(event.hands) };
  },

  checkInvariants(state) {
    const seatCount = state.players.length;
    for (const seat of allSeats(state)) {
      if (state.tie?.gifts.some((gift) => gift.seat === seat && gift.to !== null)) continue;
      const played = state.rounds.flatMap((round) => whisperOf(round, seat) ?? []);
      assert.deepEqual(
        sorted([...playerAt(state, seat).hand, ...played]),
        sorted(deckFor(roleOf(state, seat), seatCount)),
        "no card is copied or lost",
      );
    }
    for (const { pile, whispers, whisperers, pointers, candidates } of state.rounds) {
      assert.ok(
        pointers.every(({ seat, at }) => whisperers.includes(seat) && candidates.includes(at)),
      );
      if (!pile) continue;
      assert.deepEqual(sorted(pile), sorted(whispers.map(({ card }) => card)));
      assert.equal(pile.length, whisperers.length);
      assert.ok(countOf(pile, "slander") <= 1);
    }
    const scapegoats = state.rounds.flatMap(({ scapegoat }) => scapegoat?.seat ?? []);
    assert.equal(new Set(scapegoats).size, scapegoats.length, "nobody is the scapegoat twice");
    const jobs = state.players.flatMap(({ job }) => job ?? []);
    assert.equal(new Set(jobs).size, jobs.length, "no two hold the same job");
    assert.equal(
      seatsThatAre(state, "demoted").length >= slanderDealt(seatCount),
      state.outcome?.ending === "gossip-promoted",
    );
  },
};
