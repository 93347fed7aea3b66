// Seats that make alliances, with no game beneath them.

import { Alliances } from "@/lib/engine/alliances/alliances";
import { decideAlliance } from "@/lib/engine/alliances/decide";
import type { AllianceAct } from "@/lib/engine/alliances/events";
import { phraseToText } from "@/lib/engine/phrase";
import { seededRandom } from "@/lib/engine/random";
import { seatsUpTo, type Seat, type Viewer } from "@/lib/engine/seat";

export const SEAT_COUNT = 6;
const VIEWERS: Viewer[] = [...seatsUpTo(SEAT_COUNT), "public", "instructor"];

export class AllianceTable {
  readonly alliances = new Alliances(SEAT_COUNT);
  round = 1;
  talk = { open: true, inPrivate: true, team: null };
  /** The id of the latest proposal. */
  latest = "";
  private steps = 0;
  private readonly told = new Map(VIEWERS.map((viewer) => [viewer, [] as string[]]));

  attempt(seat: Seat, act: AllianceAct, seed = ++this.steps) {
    const actor = { seat, seatCount: SEAT_COUNT, round: this.round, talk: this.talk };
    const result = decideAlliance(this.alliances.state, actor, act, seededRandom(seed));
    for (const event of result.ok ? result.value : []) {
      for (const [viewer, lines] of this.told) {
        const line = this.alliances.word(event, viewer);
        if (line) lines.push(phraseToText(line.text, (each) => `P${each}`));
      }
      this.alliances.apply(event, { event: 0, turn: this.round, at: null });
      if (event.type === "alliance/proposed") this.latest = event.alliance;
    }
    return result;
  }

  /** A refusal throws its reason. */
  send(seat: Seat, act: AllianceAct) {
    const result = this.attempt(seat, act);
    if (!result.ok) throw new Error(result.reason);
    return this;
  }

  propose(seat: Seat, to: Seat[], secret = false) {
    return this.send(seat, { type: "propose", to, secret, label: "typed" });
  }

  /** This and the next act on the latest proposal. */
  does(seat: Seat, type: "accept" | "decline" | "leave") {
    return this.send(seat, { type, alliance: this.latest });
  }

  doesTo(seat: Seat, type: "invite" | "withdraw", to: Seat) {
    return this.send(seat, { type, alliance: this.latest, to });
  }

  form(founder: Seat, guests: Seat[], secret = false) {
    this.propose(founder, guests, secret);
    for (const guest of guests) this.does(guest, "accept");
    return this;
  }

  nextRound() {
    this.round++;
    return this;
  }

  /** The members of each alliance that the viewer knows of. */
  known(viewer: Viewer) {
    return this.alliances.view(viewer).map(({ members }) => members);
  }

  lines(viewer: Viewer) {
    return this.told.get(viewer)!;
  }
}
