import assert from "node:assert/strict";
import { levelCount, type Case } from "@/lib/cases/case";
import type { Random } from "@/lib/engine/random";
import type { Act } from "@/lib/games/case/acts";
import { dealOf, hasSigned, seatsOf, sideOf, wouldPass, type State } from "@/lib/games/case/state";
import { partiesTo, type Terms } from "@/lib/games/case/terms";
import type { CaseGame } from "@/lib/games/case/types";
import type { Kit, Outsider } from "../kit";

/** The same case as one role knows it, with every other brief and every other number changed. */
export function withOtherSecrets(scenario: Case, known: number | null, random: Random): Case {
  const number = () => random.int(-100, 100);
  const roles = scenario.roles.map((role, at) => {
    if (at === known) return role;
    const points = Object.entries(role.points ?? {}).map(([id, all]) => [id, all.map(number)]);
    return {
      ...role,
      brief: `Brief ${number()}`,
      noDeal: number(),
      ...(role.points && { points: Object.fromEntries(points) }),
    };
  });
  return { ...scenario, roles, teachingNote: `Note ${number()}` };
}

function someTerms({ issues, coalitions = [], roles }: Case, random: Random): Terms {
  if (issues) return { deal: issues.map((issue) => random.int(0, levelCount(issue) - 1)) };
  const coalition = random.int(0, coalitions.length - 1);
  const { roles: members, value } = coalitions[coalition]!;
  const first = random.int(0, value);
  const shares = roles.map(({ id }) => [first, value - first][members.indexOf(id)] ?? 0);
  return { coalition, shares };
}

const sideSeen = (state: State, viewer: Outsider) =>
  viewer === "public" ? [] : sideOf(state, viewer);

export const kit: Kit<CaseGame> = {
  optionSets: { "no preparation": { preparation: 0 } },

  randomAct({ scenario, offers, roles }, seat, random): Act {
    const open = offers.filter(({ status }) => status === "open").map(({ number }) => number);
    const offer = random.pick([...open, ...open, random.int(0, offers.length + 1)]);
    const warned = random.chance(0.8);
    const guesses = scenario.roles.map((_, role) => (role === roles[seat - 1] ? null : 0));
    const roll = random.int(1, 20);
    if (roll <= 2) return { type: "prepare", target: random.int(40, 99), walkAway: 50, guesses };
    if (roll <= 8) return { type: "check", question: random.int(0, 2), option: random.int(0, 3) };
    if (roll <= 11) {
      const terms = someTerms(scenario, random);
      return { type: "propose", terms, warned, ...(random.chance(0.5) && { counters: offer }) };
    }
    if (roll <= 17) return { type: "sign", offer, warned };
    if (roll === 18) return { type: "withdraw", offer };
    return { type: roll === 19 && random.chance(0.6) ? "walk-away" : "stay" };
  },

  scramble(state, viewer, random) {
    const side = sideSeen(state, viewer);
    const known = viewer === "public" ? null : state.roles[viewer - 1]!;
    const others = state.roles.map((_, at) => at + 1).filter((seat) => !side.includes(seat));
    return {
      ...state,
      scenario: state.revealed ? state.scenario : withOtherSecrets(state.scenario, known, random),
      preparations: state.preparations.map((own, at) =>
        at + 1 === viewer
          ? own
          : {
              plan: { target: random.int(0, 999), walkAway: random.int(0, 999), guesses: [] },
              checks: [{ tried: [random.int(0, 3)], right: random.chance(0.5) }],
            },
      ),
      leaving: [
        ...state.leaving.filter((seat) => side.includes(seat)),
        ...others.filter(() => random.chance(0.5)),
      ],
    };
  },

  scrambleEvent(event, state, viewer) {
    if (event.type === "prepared" || event.type === "checked")
      return event.seat === viewer ? event : null;
    return event.type === "leaving" && !sideSeen(state, viewer).includes(event.seat) ? null : event;
  },

  checkInvariants(state) {
    const { scenario, offers, walkedAway, outcome } = state;
    const open = offers.filter(({ status }) => status === "open");
    const passes = (offer: State["offers"][number]) =>
      wouldPass(scenario, offer.terms, (role) => hasSigned(state, offer, role));
    for (const [role] of scenario.roles.entries()) {
      const seats = seatsOf(state, role);
      assert.ok([1, 2].includes(seats.length), "each role has one seat or two");
      assert.ok(open.filter((offer) => offer.role === role).length <= 1, "one open offer a role");
      assert.ok(
        seats.some((seat) => !state.leaving.includes(seat)),
        "both leaving means gone",
      );
    }
    for (const offer of open) {
      assert.ok(!passes(offer), "an offer with enough signatures is a deal");
      assert.equal(new Set(offer.signed).size, offer.signed.length);
      for (const role of offer.signed.map((seat) => state.roles[seat - 1]!))
        assert.ok(!walkedAway.includes(role) && partiesTo(scenario, offer.terms).includes(role));
    }
    const deal = dealOf(state);
    assert.equal(deal !== null && passes(deal), outcome?.ending === "deal");
    assert.equal(state.phase === "over", outcome !== null);
    if (outcome) assert.deepEqual(open, []);
  },
};
