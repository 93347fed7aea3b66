import { uniqBy } from "es-toolkit";
import { who, whose, type Phrase } from "@/lib/engine/phrase";
import { isOver, type TurningPoint } from "@/lib/engine/report/report";
import { atSeat, seatsUpTo, type Seat } from "@/lib/engine/seat";
import { namedAt } from "@/lib/engine/report/named-at";
import { progress } from "../standing";
import { accountOf, type Standing, type Table } from "./account";
import { sourceOf } from "./sources";

const MOST = 4;

interface Play {
  turn: number;
  actor: Seat;
  /** The card's. Null where a paper table did not record it. */
  title: string | null;
  excluded: Seat[];
  /** Those whose counts moved by more than the price of their own card, which is a choice. */
  struck: Seat[];
}

interface Turn {
  play: Play;
  /** Each seat's steps toward the goal. */
  before: number[];
  after: number[];
}

interface Point {
  play: Play;
  /** What the play did, as a clause. */
  did: Phrase;
  /** The seat that the play affected, and what became of them. */
  seat: Seat;
  upshot: string;
  /** To compare with others of its kind. */
  size: number;
}

export function turningPoints(record: Table): TurningPoint[] {
  if (!isOver(record) && accountOf(record).standings.some(anyHidden)) return [];
  return turningPointsIn(record, turnsOf(record));
}

/** The largest of each kind first, so that one kind does not crowd out the others. */
export function turningPointsIn(record: Table, turns: Turn[]): TurningPoint[] {
  const { slots } = accountOf(record);
  const named = ({ turn }: Play, phrase: Phrase): Phrase =>
    namedAt(record, phrase, slots[turn - 1]?.event ?? 0);
  // A blow in the game's last turn changed nothing that came after.
  const felt = turns.filter(({ play }) => !record.state.outcome || play.turn < record.state.turn);
  const { goal } = record.options;
  const kinds = [leadsTaken(turns, goal), stops(felt, goal), exclusions(felt)];
  const points = kinds
    .flatMap((kind) =>
      kind
        .sort((a, b) => b.size - a.size || b.play.turn - a.play.turn)
        .map((point, rank) => ({ ...point, rank })),
    )
    .sort((a, b) => a.rank - b.rank);
  return uniqBy(points, ({ play }) => play)
    .slice(0, MOST)
    .sort((a, b) => a.play.turn - b.play.turn)
    .map(({ play, did, seat, upshot }) => ({
      kind: "turning-point",
      step: play.turn,
      when: `Turn ${play.turn}`,
      text: named(play, `${whose(play.actor)} ${play.title ?? "turn"} ${did}.`),
      gist: named(play, `${who(seat)} ${upshot}${causeOf(play, seat)}`),
    }));
}

function causeOf({ actor, title }: Play, seat: Seat): Phrase {
  if (seat !== actor) return ` (${whose(actor)} ${title ?? "turn"})`;
  return title ? ` (${title})` : "";
}

/** While the game runs, nobody can tell who led, or for how long, once counts have been hidden. */
const anyHidden = ({ players }: Standing): boolean => players.some(({ hidden }) => hidden);

function turnsOf(record: Table): Turn[] {
  const { slots, standings } = accountOf(record);
  return slots.flatMap(({ turn, play }) => {
    const [before = [], after = []] = [turn - 1, turn].map((at) => standings[at]?.players);
    if (typeof play === "string") return [];
    const steps = (players: typeof before): number[] =>
      players.map((player) => progress(player, record.options.goal));
    const { cards } = record.state;
    const struck = play.changes.filter((change) => sourceOf(change, play, cards) !== "own");
    const told = { ...play, title: cards[play.card].title, struck: struck.map(({ seat }) => seat) };
    return [{ play: told, before: steps(before), after: steps(after) }];
  });
}

function loneLeader(steps: number[]): Seat | null {
  const most = Math.max(...steps);
  return steps.indexOf(most) === steps.lastIndexOf(most) ? steps.indexOf(most) + 1 : null;
}

/** A lead lasts, through any ties, until another seat is ahead. One never lost is the largest. */
function leadsTaken(turns: Turn[], goal: number): Point[] {
  const isPassed = (seat: Seat, steps: number[]): boolean =>
    atSeat(steps, seat) < Math.max(...steps);
  let leader: Seat | null = null;
  return turns.flatMap(({ play, before, after }, index) => {
    leader = loneLeader(before) ?? (leader && !isPassed(leader, before) ? leader : null);
    const seat = loneLeader(after);
    if (seat === null) return [];
    const whom = objectOf(seat, play);
    if (atSeat(after, seat) === 2 * goal && seat !== leader) {
      return [{ play, did: `won ${whom} promotion`, seat, upshot: "won", size: Infinity }];
    }
    if (seat === leader) return [];
    const lost = turns.slice(index).find((later) => isPassed(seat, later.after));
    const size = (lost?.play.turn ?? Infinity) - play.turn;
    const until = lost ? `until turn ${lost.play.turn}` : "after that";
    const did = `put ${whom} in the lead, and nobody got ahead ${until}`;
    return [{ play, did, seat, upshot: "took the lead", size }];
  });
}

const objectOf = (seat: Seat, { actor }: Play): Phrase => (seat === actor ? "them" : who(seat));

/** The longer a seat took to get back to where it stood, the larger the setback. */
function stops(turns: Turn[], goal: number): Point[] {
  const brink = 2 * goal - 1;
  return turns.flatMap(({ play, before, after }, index) =>
    seatsUpTo(before.length)
      .filter((seat) => atSeat(before, seat) === brink && atSeat(after, seat) < brink)
      .filter((seat) => play.struck.includes(seat))
      .map((seat) => {
        const back = turns.slice(index).find((later) => atSeat(later.after, seat) >= brink);
        const size = ((back ?? turns.at(-1))?.play.turn ?? 0) - play.turn;
        const blow = seat === play.actor ? "backfired" : `stopped ${who(seat)}`;
        return {
          play,
          did: `${blow} one point short of the goal`,
          seat,
          upshot: "was stopped",
          size,
        };
      }),
  );
}

function exclusions(turns: Turn[]): Point[] {
  return turns.flatMap(({ play, before }) =>
    play.excluded.map((seat) => ({
      play,
      did: `put ${objectOf(seat, play)} out for a round`,
      seat,
      upshot: "sat out",
      size: atSeat(before, seat),
    })),
  );
}
