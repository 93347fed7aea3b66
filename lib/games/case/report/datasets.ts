import { levelValue } from "@/lib/cases/case";
import type { Dataset } from "@/lib/engine/report/report";
import { dealOf, pointsByRole, type State } from "../state";
import { partiesTo, worthTo, type Terms } from "../terms";
import type { CaseGame } from "../types";

const ISSUE = "The issue's id. In a coalition case, the id of a role in the coalition.";
const VALUE = "The option's text, or the number. In a coalition case, that role's share.";
const ROLE = "The role's id.";

function termRows({ scenario }: State, terms: Terms): { issue: string; value: string | number }[] {
  const { issues = [], roles } = scenario;
  return "deal" in terms
    ? issues.map((issue, at) => ({
        issue: issue.id,
        value: levelValue(issue, terms.deal[at] ?? 0),
      }))
    : partiesTo(scenario, terms).map((role) => ({
        issue: roles[role]?.id ?? "",
        value: terms.shares[role] ?? 0,
      }));
}

const offers: Dataset<CaseGame> = {
  file: "offers.csv",
  columns: {
    offer: "The offer's number at its table, from 1. An offer has a row for each issue.",
    seat: "The seat that made it.",
    role: ROLE,
    issue: ISSUE,
    value: VALUE,
    points: "What the whole offer was worth to its maker.",
    counters: "The number of the offer that it answered, if any.",
    agreed: "1 if the terms were agreed aloud and then entered.",
    signatures: "How many seats had signed it when it closed, its maker included.",
    status: "made, replaced, withdrawn, lapsed or open.",
    by: "Who made it: person or bot.",
  },
  rows: ({ state, events }) =>
    events.flatMap(({ event, by, at }) => {
      const offer = event.type === "proposed" && state.offers[event.offer - 1];
      const own = offer && state.scenario.roles[offer.role];
      if (!offer || !own) return [];
      const { number, seat, role, terms, counters, agreed, signed, status } = offer;
      const points = worthTo(state.scenario, role, own, terms);
      return termRows(state, terms).map((term) => ({
        ...{ offer: number, seat, role: own.id, ...term, points, counters, agreed },
        ...{ signatures: signed.length, status, by, at },
      }));
    }),
};

const agreements: Dataset<CaseGame> = {
  file: "agreements.csv",
  columns: { issue: `${ISSUE} A table with no deal has no row.`, value: VALUE },
  rows({ state, events }) {
    const deal = dealOf(state);
    const at = events.find(({ event }) => event.type === "ended")?.at ?? null;
    return deal ? termRows(state, deal.terms).map((term) => ({ ...term, at })) : [];
  },
};

const outcomes: Dataset<CaseGame> = {
  file: "outcomes.csv",
  columns: {
    seat: "The seat. Two seats that share a role each have a row.",
    role: ROLE,
    signed: "1 if the seat signed the deal that was made.",
    points:
      "The deal's worth to the role, or its points for no deal. Empty if the table was stopped or is still bargaining.",
  },
  rows({ state, events }) {
    const at = events.findLast(({ event }) => event.type !== "revealed")?.at ?? null;
    const points = state.outcome ? pointsByRole(state) : [];
    return state.roles.map((role, index) => ({
      seat: index + 1,
      role: state.scenario.roles[role]?.id ?? "",
      signed: dealOf(state)?.signed.includes(index + 1) ?? false,
      points: points[role] ?? null,
      at,
    }));
  },
};

const preparations: Dataset<CaseGame> = {
  file: "preparations.csv",
  columns: {
    seat: "The seat.",
    role: ROLE,
    target: "The points that it aimed for.",
    walk_away: "The fewest points that it meant to accept.",
    wrong_answers: "How many wrong answers it gave to the questions about its own points.",
    by: "Who made the plan: person or bot.",
  },
  rows: ({ state, events }) =>
    state.preparations.flatMap(({ plan, checks }, index) => {
      const seat = index + 1;
      const made = events.findLast(({ event }) => event.type === "prepared" && event.seat === seat);
      if (!plan || !made) return [];
      return {
        seat,
        role: state.scenario.roles[state.roles[index] ?? 0]?.id ?? "",
        target: plan.target,
        walk_away: plan.walkAway,
        wrong_answers: checks.reduce(
          (sum, { tried, right }) => sum + tried.length - Number(right),
          0,
        ),
        by: made.by,
        at: made.at,
      };
    }),
};

export const datasets = [offers, agreements, outcomes, preparations];
