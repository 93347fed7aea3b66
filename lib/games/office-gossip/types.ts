import type { Step as StepOf } from "@/lib/engine/game";
import type { Event } from "./events";
import type { Choice } from "./moves";
import type { Notice } from "./notice";
import type { Options } from "./options";
import type { State } from "./state";
import type { View } from "./view";

export interface OfficeGossip {
  options: Options;
  state: State;
  event: Event;
  choice: Choice;
  act: never;
  view: View;
  notice: Notice;
}

export type Step = StepOf<OfficeGossip>;
