import { part, plainCount, withChance, type Claims, type Files } from "./claims";

function game({ rows, counts }: Files) {
  const { ending, seats } = rows("tables.csv")[0]!;
  const played = [...rows("whispers.csv"), ...rows("pointing.csv")].some(({ by }) => counts(by));
  if (ending === "unfinished" || !played) return [];
  return [{ hit: ending === "gossip-caught", chance: Math.ceil(+seats! / 2) / +seats! }];
}

function rounds({ rows, counts }: Files) {
  const gossip = rows("seats.csv").find(({ role }) => role === "gossip")?.seat;
  return rows("rounds.csv").map(({ round, scapegoat, slander, candidates }) => {
    const hands = rows("pointing.csv").filter((hand) => hand.round === round);
    const chance = 1 / +candidates!;
    const mattered = slander === "1" && hands.some(({ by }) => counts(by));
    return {
      pick: mattered ? [{ hit: scapegoat === gossip, chance }] : [],
      first: counts(hands[0]?.by) ? [{ hit: hands[0]!.target === scapegoat, chance }] : [],
    };
  });
}

export function officeGossip(tables: Files[]): Claims {
  const games = tables.flatMap(game);
  const picks = tables.flatMap(rounds).flatMap(({ pick }) => pick);
  const firsts = tables.flatMap(rounds).flatMap(({ first }) => first);
  const opening = `The first person pointed at became the scapegoat in ${part(firsts, "the", "round")}`;
  const alone = games[0]?.hit
    ? { title: "The gossip was caught", answer: "Yes" }
    : { title: "The gossip got away", answer: "No" };
  return {
    "results-against-chance":
      games.length === 1
        ? alone
        : withChance(games, `You caught the gossip in ${part(games, "the", "game")}`),
    "finding-the-gossip": withChance(
      picks,
      `You picked the gossip in ${part(picks, "the", "round")} with Slander`,
    ),
    "first-word": plainCount(firsts, opening),
  };
}
