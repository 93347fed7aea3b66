import type { Step as StepOf } from "@/lib/engine/game";
import type { Event } from "./events";
import type { Act, Choice } from "./moves";
import type { Notice } from "./notice";
import type { Options } from "./options";
import type { Remark } from "./wording/remarks";
import type { State } from "./state";
import type { View } from "./view";
import type { Cards } from "./scenario";

export interface Promotion {
  content: Cards;
  options: Options;
  state: State;
  event: Event;
  choice: Choice;
  act: Act;
  view: View;
  notice: Notice;
  remark: Remark;
}

export type Step = StepOf<Promotion>;
