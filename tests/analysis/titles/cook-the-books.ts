import { part, plainCount, twoSides, withChance, type Claims, type Files } from "./claims";

function casesAt({ rows, counts }: Files) {
  const seats = rows("seats.csv");
  const auditors = seats.filter(({ role }) => role!.includes("auditor")).map(({ seat }) => seat);
  const score = (round: number, company?: string) =>
    rows("scores.csv").find((row) => +row.round! === round && row.company === company);
  const actions = rows("actions.csv").filter(({ by }) => counts(by));
  return {
    turns: actions
      .filter(({ seat }) => !auditors.includes(seat))
      .map(({ card, round, company }) => ({
        hit: card === "cook",
        caught: Number(score(+round! - 1, company)?.catches) > 0,
      })),
    audits: actions
      .filter(({ seat, card }) => auditors.includes(seat) && card === "audit")
      .map(({ round, company }) => ({ hit: score(+round!, company)?.verdict === "caught" })),
    votes: rows("ballots.csv")
      .filter(({ voter, by }) => counts(by) && !auditors.includes(voter))
      .map(({ target }) => ({
        hit: auditors.includes(target),
        chance: auditors.length / (seats.length - 1),
      })),
  };
}

export function cookTheBooks(tables: Files[]): Claims {
  const all = tables.map(casesAt);
  const turns = all.flatMap((table) => table.turns);
  const audits = all.flatMap((table) => table.audits);
  const votes = all.flatMap((table) => table.votes);
  return {
    "cooking-by-round": plainCount(
      turns,
      `Accountants cooked the books on ${part(turns, "their", "turn")}`,
    ),
    "cooking-under-pressure": twoSides(
      turns.filter(({ caught }) => caught),
      turns.filter(({ caught }) => !caught),
      [
        "Accountants cooked more often after a catch than before",
        "Accountants cooked more often before a catch than after",
        "Accountants cooked about equally often before and after a catch",
      ],
      ["After being caught", "Before being caught"],
    ),
    audits: plainCount(audits, `Auditors found cooked books in ${part(audits, "their", "audit")}`),
    "bench-hits": withChance(
      votes,
      `Accountants named an auditor in ${part(votes, "their", "vote")}`,
    ),
  };
}
