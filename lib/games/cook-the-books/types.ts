import type { Step as StepOf } from "@/lib/engine/game";
import type { Seat } from "@/lib/engine/seat";
import type { Event } from "./events";
import type { Notice } from "./notice";
import type { Options } from "./options";
import type { Card, Company } from "./pieces";
import type { State } from "./state";
import type { View } from "./view";

export type Choice =
  | { type: "join"; company: Company }
  | { type: "ready" }
  | { type: "play"; card: Card; company: Company }
  | { type: "vote"; target: Seat };

export interface CookTheBooks {
  options: Options;
  state: State;
  event: Event;
  choice: Choice;
  act: never;
  view: View;
  notice: Notice;
}

export type Step = StepOf<CookTheBooks>;
