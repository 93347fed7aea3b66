import type { GameTypes } from "@/lib/engine/game";
import type { Line } from "@/lib/engine/phrase";
import type { Act } from "./acts";
import type { Content } from "./content";
import type { Event } from "./events";
import type { Options } from "./options";
import type { State } from "./state";
import type { View } from "./view";

/** Nobody takes turns, so there are no prompts, and every move is a free act. */
export interface CaseGame extends GameTypes {
  options: Options;
  state: State;
  event: Event;
  choice: never;
  act: Act;
  view: View;
  notice: Line;
  content: Content;
}
