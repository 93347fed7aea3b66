import { uniqBy } from "es-toolkit";
import { who } from "@/lib/engine/phrase";
import type { Seat } from "@/lib/engine/seat";
import { namedAt } from "@/lib/engine/report/named-at";
import type { Moment } from "@/lib/engine/report/relationships";
import { pointingAt } from "../pointers";
import type { Round } from "../state";
import { accountOf, type Table } from "./account";

type Found = Omit<Moment, "when">;

/** Each kind is flagged the first time alone. */
export function moments(record: Table): Moment[] {
  const all = accountOf(record).picks.flatMap((round) => {
    const { judgedAt: when, pickedAt, scapegoat, moves } = round;
    if (!when) return [];
    const hands = moves.filter(({ seat }) => seat !== scapegoat.seat);
    const acted = Object.fromEntries(hands.map(({ seat, when }) => [seat, when.event]));
    return [...momentsOf(round, scapegoat.seat, record.state.gossip)].map((moment) => ({
      ...moment,
      when,
      text: namedAt(record, moment.text, pickedAt.event, acted),
    }));
  });
  return uniqBy(all, ({ kind }) => kind);
}

function* momentsOf(
  { pointers, whisperers, verdict }: Round,
  scapegoat: Seat,
  gossip: Seat | null,
): Iterable<Found> {
  const accusers = pointingAt(pointers, scapegoat).filter((seat) => seat !== scapegoat);
  const [first] = accusers;
  if (first === undefined) return;
  if (verdict === "demoted" && accusers.length === whisperers.length - 1) {
    const text = `Everyone else followed ${who(first)} in picking ${who(scapegoat)}, who was then demoted.`;
    yield { kind: "pile-on", title: "All against one", text, secret: false };
  }
  if (verdict === "demoted" && first === gossip) {
    const text = `${who(first)}, the gossip, led the table to demote ${who(scapegoat)}.`;
    yield { kind: "gossip-led", title: "The gossip led the charge", text, secret: true };
  }
  if (verdict === "gossip-caught") {
    const text = `${who(first)} led the table to the gossip, ${who(scapegoat)}.`;
    yield { kind: "gossip-caught", title: "Gossip caught", text, secret: false };
  }
  if (verdict === "super-victory") {
    const text = `${who(scapegoat)}, the gossip, held back the Slander and let the table point.`;
    yield { kind: "bluff", title: "A bluff paid off", text, secret: false };
  }
}
