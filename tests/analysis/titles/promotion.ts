import { besideChance, part, plainCount, sum, twoSides, whichOf } from "./claims";
import type { Case, Claims, Files, Row } from "./claims";

const FORCE = ["ask", "assign", "blame", "burden", "compete", "escalate", "gossip"];
const APPROVAL = ["broker", "feedback", "humor", "outfit", "presentation"];
const FAVOUR = [...APPROVAL, "collaborate", "opportunity"];

/** Each case is tagged with the side of the finding that it falls on. */
type Tagged = Case & { side: string };

const standingsAfter = ({ rows }: Files, turn: number) =>
  rows("standings.csv").filter((row) => +row.turn! === turn);

function countedSeats({ rows, counts }: Files) {
  return rows("seats.csv").flatMap(({ seat, person }) => {
    const own = rows("plays.csv").filter(
      (play) => play.seat === seat && /person|bot/.test(play.by!),
    );
    const theirs = own.length
      ? own.filter(({ by }) => counts(by)).length > own.length / 2
      : counts(person === "1" ? "person" : "bot");
    return theirs ? [seat!] : [];
  });
}

/** By seat, as the turn began. Null while all were level. */
function places(files: Files, turn: number) {
  const short = standingsAfter(files, turn - 1).map((row) => +row.short!);
  const [best, worst] = [Math.min(...short), Math.max(...short)];
  if (best === worst) return null;
  return short.map((own) => (own === best ? "lead" : own === worst ? "last" : "middle"));
}

function byPlace(files: Files): Tagged[] {
  const { rows, counts } = files;
  return rows("plays.csv").flatMap(({ turn, seat, card, target, by }) => {
    const at = places(files, +turn!);
    if (!at) return [];
    const votes = rows("votes.csv")
      .filter((vote) => vote.turn === turn && counts(vote.by))
      .map(({ vote }) => ({ side: `vote on ${at[+seat! - 1]}`, hit: vote === "up" }));
    if (!FORCE.includes(card!) || !target || !counts(by)) return votes;
    const rivals = at.filter((_, index) => index + 1 !== +seat!);
    const attack = ["lead", "last"].map((place) => ({
      side: `attack on ${place}`,
      hit: at[+target - 1] === place,
      chance: rivals.filter((each) => each === place).length / rivals.length,
    }));
    return [...votes, ...attack];
  });
}

function byPlayer(files: Files): Tagged[] {
  const { rows, counts } = files;
  const seats = countedSeats(files);
  const turns = +rows("tables.csv")[0]!.turns!;
  const merit = standingsAfter(files, turns).map(
    ({ short, power, status }) => Math.min(+power!, +status!) - 1000 * +short!,
  );
  const inTopHalf = (seat: string) =>
    sum(merit.map((other) => Math.sign(merit[+seat - 1]! - other))) > 0;
  const played = rows("plays.csv").filter(
    ({ seat, card, by }) =>
      seats.includes(seat!) && counts(by) && [...FORCE, ...FAVOUR].includes(card!),
  );
  const force = (plays: Row[]) =>
    plays.filter(({ card }) => FORCE.includes(card!)).length / plays.length;
  const leanings = seats.map((seat) => {
    const lean = force(played.filter((play) => play.seat === seat)) - force(played);
    return { side: lean > 0 ? "forceful" : lean < 0 ? "favouring" : "", hit: inTopHalf(seat) };
  });
  const allied = (seat: string, turn: number) =>
    rows("coalitions.csv").some(
      ({ kind, members, from_turn, to_turn }) =>
        kind === "declared" &&
        members!.split(" ").includes(seat) &&
        +from_turn! <= turn &&
        (!to_turn || turn < +to_turn),
    );
  const allies = seats.map((seat) => {
    const spell = sum(Array.from({ length: turns }, (_, index) => +allied(seat, index + 1)));
    return { side: spell > 0 && spell >= turns / 2 ? "ally" : "outsider", hit: inTopHalf(seat) };
  });
  const gains = rows("points.csv")
    .filter(({ seat, change }) => seats.includes(seat!) && +change! > 0)
    .flatMap(({ track, change, source }) =>
      Array<Tagged>(+change!).fill({
        side: track!,
        hit: source === "votes" || source === "partner",
      }),
    );
  return [
    ...leanings,
    ...gains,
    ...(new Set(allies.map(({ side }) => side)).size > 1 ? allies : []),
  ];
}

function byHand({ rows, counts }: Files): Tagged[] {
  return Object.entries({ force: FORCE, approval: APPROVAL }).flatMap(([side, cards]) =>
    rows("plays.csv")
      .filter(({ by, hand }) => counts(by) && hand!.split(" ").some((card) => cards.includes(card)))
      .map(({ card }) => ({ side, hit: cards.includes(card!) })),
  );
}

function byHistory({ rows, counts }: Files): Tagged[] {
  const acts = rows("acts.csv").filter(({ by }) => by !== "timeout");
  const answers = (act: Row, earlier: Row) => act.from === earlier.to && act.to === earlier.from;
  const votes = acts.flatMap((act, index) => {
    if (act.kind !== "vote" || !counts(act.by)) return [];
    const last = acts.slice(0, index).findLast((each) => answers(act, each) && each.secret === "0");
    return last ? [{ side: `after ${last.effect}`, hit: act.effect === "help" }] : [];
  });
  const due = rows("promises.csv")
    .filter(({ outcome }) => outcome !== "untested")
    .sort((a, b) => +a.judged_event! - +b.judged_event!);
  const replies = new Map(
    due
      .filter(({ secret }) => secret === "0")
      .map((promise) => [
        acts.find((act) => answers(act, promise) && +act.event! > +promise.judged_event!),
        promise.outcome,
      ]),
  );
  return [
    ...votes,
    ...due
      .filter(({ made_by, by }) => counts(made_by) && counts(by))
      .map(({ outcome }) => ({ side: "promise", hit: outcome === "kept" })),
    ...[...replies].flatMap(([act, outcome]) =>
      act && counts(act.by) ? [{ side: `after ${outcome}`, hit: act.effect === "help" }] : [],
    ),
  ];
}

/** By the finding's id: its two sides, its three titles, and the guess's options. */
const TWO_SIDED = {
  "points-by-source": [
    ["status", "power"],
    [
      "Status came from other people more often than Power did",
      "Power came from other people more often than Status did",
      "Status and Power came from other people about equally often",
    ],
    ["Status", "Power"],
  ],
  style: [
    ["force", "approval"],
    [
      "You used force more readily than you sought approval",
      "You sought approval more readily than you used force",
      "You used force and sought approval about equally readily",
    ],
    ["Force", "Seeking approval"],
  ],
  "force-or-favour": [
    ["forceful", "favouring"],
    [
      "Force did better than favour at reaching the top half",
      "Favour did better than force at reaching the top half",
      "Force and favour did about equally well",
    ],
    ["Those who used force", "Those who sought favour"],
  ],
  "votes-by-place": [
    ["vote on lead", "vote on last"],
    [
      "Leaders were voted Up more often than last place",
      "Last place was voted Up more often than the leaders",
      "Leaders and last place were voted Up about equally often",
    ],
    ["The leaders’", "Last place’s"],
  ],
  reciprocity: [
    ["after help", "after harm"],
    [
      "You voted Up more often after help than after harm",
      "You voted Up more often after harm than after help",
      "You voted Up about equally often after help and after harm",
    ],
    ["Someone who helped you", "Someone who harmed you"],
  ],
  "after-a-promise": [
    ["after kept", "after broken"],
    [
      "Help followed a kept promise more often than a broken one",
      "Help followed a broken promise more often than a kept one",
      "Help followed kept and broken promises about equally often",
    ],
    ["A promise keeper", "A promise breaker"],
  ],
  alliances: [
    ["ally", "outsider"],
    [
      "Allies finished in the top half more often than outsiders",
      "Outsiders finished in the top half more often than allies",
      "Allies and outsiders did about equally well",
    ],
    ["Those in an alliance", "Those outside one"],
  ],
};

export function promotion(tables: Files[]): Claims {
  const all = [byPlace, byPlayer, byHand, byHistory].flatMap((count) => tables.flatMap(count));
  const on = (wanted?: string) => all.filter(({ side }) => side === wanted);
  const [attacks, promises] = [on("attack on lead"), on("promise")];
  const share = ["more than", "less than", "about"][besideChance(attacks)];
  return {
    ...Object.fromEntries(
      Object.entries(TWO_SIDED).map(([id, [sides, titles, options]]) => [
        id,
        twoSides(on(sides![0]), on(sides![1]), titles!, options!),
      ]),
    ),
    promises: plainCount(promises, `You kept ${part(promises, "the", "promise")} that came due`),
    "attacks-by-place": attacks.length
      ? {
          title: `Leaders took ${part(attacks, "the", "attack")}, ${share} their share`,
          answer: ["The leaders", "Last place", "About the same"][
            whichOf(attacks, on("attack on last"))
          ]!,
        }
      : null,
  };
}
