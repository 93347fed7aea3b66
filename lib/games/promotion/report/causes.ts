import type { Transition } from "@/lib/engine/report/account";
import type { By, Seat } from "@/lib/engine/seat";
import type { When } from "@/lib/engine/report/relationships";
import type { Promotion } from "../types";

/** Who made a choice, and when. */
export interface Cause {
  by: By;
  when: When;
}

/** Choices that take effect later, in an event that someone else may cause, such as the last voter. */
export class Causes {
  /** Each seat's answer to the latest question. */
  readonly answers = new Map<Seat, Cause>();
  /** Who gave each seat's last answer. A promise is judged on it after the next question is asked. */
  readonly answerers = new Map<Seat, By>();
  /** Each seat's latest play or pass. */
  readonly turns = new Map<Seat, Cause>();
  /** When each seat last offered to join a card. */
  readonly joins = new Map<Seat, When>();
  /** By the offer's id, with the seat that made it. */
  readonly offers = new Map<string, Cause & { seat: Seat }>();

  note({ event, by, when }: Transition<Promotion>): void {
    if (event.type === "question-asked") this.answers.clear();
    else if (event.type === "question-answered") {
      this.answers.set(event.seat, { by, when });
      this.answerers.set(event.seat, by);
      if (event.choice.type === "join") this.joins.set(event.seat, when);
    } else if (event.type === "card-played" || event.type === "turn-passed")
      this.turns.set(event.seat, { by, when });
    else if (event.type === "offer-made")
      this.offers.set(event.offer.id, { seat: event.offer.from, by, when });
  }
}
