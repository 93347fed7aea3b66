import type { About } from "@/lib/engine/game";
import type { OptionField } from "@/lib/engine/options";

/** What the launch form knows of a game. */
export interface GameOffer {
  about: About;
  fields: OptionField[];
  /** The default first. */
  botStyles: string[];
}
