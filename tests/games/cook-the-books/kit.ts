import assert from "node:assert/strict";
import type { Random } from "@/lib/engine/random";
import { CARDS, COMPANIES, STRIKES_TO_BAR, type Play } from "@/lib/games/cook-the-books/pieces";
import { auditors, openCompanyOf, type State } from "@/lib/games/cook-the-books/state";
import type { CookTheBooks } from "@/lib/games/cook-the-books/types";
import type { Kit, Outsider } from "../kit";

const anyPlay = (random: Random): Play => ({
  card: random.pick(CARDS),
  company: random.pick(COMPANIES),
});

/** Another deal, keeping the viewer's own job, the hippies, open companies and a fellow auditor. */
function redeal(state: State, viewer: Outsider, random: Random): State["identities"] {
  const knowsAuditors = auditors(state).some((seat) => seat === viewer);
  return state.identities.map((identity, index) => {
    if (index + 1 === viewer || identity.job === "hippie") return identity;
    return {
      job: knowsAuditors ? identity.job : random.pick(["auditor", "accountant"] as const),
      company: openCompanyOf(state, index + 1) ?? random.pick(COMPANIES),
    };
  });
}

function scramble(state: State, viewer: Outsider, random: Random): State {
  if (state.outcome) return state;
  const others = <Item>(items: Item[], change: (item: Item) => Item) =>
    items.map((item, index) => (index + 1 === viewer ? item : change(item)));
  const replay = (plays: (Play | null)[]) => others(plays, (play) => play && anyPlay(random));
  return {
    ...state,
    identities: redeal(state, viewer, random),
    strikes: others(state.strikes, () => ({ a: random.int(0, 2), b: random.int(0, 2) })),
    sealedPlays: replay(state.sealedPlays),
    sealedBallots: state.sealedBallots.map(({ voter, target }) => ({
      voter,
      target: voter === viewer ? target : random.pick(state.seats),
    })),
    rounds: state.rounds.map((round) => ({ ...round, plays: replay(round.plays) })),
  };
}

export const kit: Kit<CookTheBooks> = {
  // Random play soon audits illegally, so most sets refuse that play and reach the other endings.
  optionSets: {
    "no illegal audits": { illegalAudit: "refused", companyChannels: true },
    roaming: { illegalAudit: "refused", roamingAuditors: true, companies: "random", rounds: 6 },
    "anything goes": {
      illegalAudit: "refused",
      roamingAuditors: true,
      roamersMayCook: true,
      tieOfAll: "nobody",
      privateMessages: true,
    },
  },
  scramble,
  scrambleEvent(event, state, viewer, random) {
    switch (event.type) {
      case "jobs-dealt":
        return { ...event, identities: redeal(state, viewer, random) };
      case "card-played":
        return event.seat === viewer ? event : { ...event, play: anyPlay(random) };
      case "ballot-cast":
        return event.voter === viewer ? event : { ...event, target: random.pick(state.seats) };
      case "books-opened": {
        const invented = state.seats
          .filter((seat) => seat !== viewer)
          .map((seat) => ({ seat, company: random.pick(COMPANIES), strikes: random.int(0, 2) }));
        const own = event.strikes.filter(({ seat }) => seat === viewer);
        return { ...event, strikes: [...own, ...invented] };
      }
      default:
        return event;
    }
  },
  checkInvariants(state) {
    assert.equal(state.waiting.length === 0, state.outcome !== null);
    assert.ok(state.waiting.every((seat) => !state.benched.includes(seat)));
    assert.ok(state.round <= state.setup.roundLimit);
    for (const company of COMPANIES) {
      assert.ok(state.members[company].length <= state.setup.companyLimit);
      state.strikes.forEach((strikes, index) => {
        assert.ok(strikes[company] <= (auditors(state).includes(index + 1) ? STRIKES_TO_BAR : 0));
      });
      const verdicts = state.rounds.map(({ books }) => books[company].verdict);
      const { points = 0, catches = 0 } = state.rounds.at(-1)?.books[company] ?? {};
      assert.equal(points, verdicts.filter((verdict) => verdict === "cooked").length);
      assert.equal(catches, verdicts.filter((verdict) => verdict === "caught").length);
      assert.ok(catches < 2 || state.outcome);
    }
    for (const { benched, books } of state.rounds) {
      const cards = COMPANIES.flatMap((company) => Object.values(books[company].cards));
      assert.equal(
        cards.reduce((sum, count) => sum + count),
        state.seats.length - benched.length,
      );
    }
  },
};
