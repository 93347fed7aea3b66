import type { About } from "@/lib/engine/game";
import type { OptionField } from "@/lib/engine/options";
import type { Pace } from "@/lib/engine/pace";

/** What the launch form knows of a game. */
export interface GameOffer {
  about: About;
  fields: OptionField[];
  defaults: Record<string, unknown>;
  /** The default first. */
  botStyles: string[];
}

export interface Settings {
  options: Record<string, unknown>;
  pace: Pace;
  /** As typed; empty for no clock. */
  minutes: string;
  bots: string;
  paused: boolean;
  /** Seats at every table, or null to suit the class. */
  size: number | null;
}

export function defaultSettings({ about, defaults, botStyles }: GameOffer): Settings {
  return {
    options: defaults,
    pace: "standard",
    minutes: String(about.minutes),
    bots: botStyles[0] ?? "",
    paused: false,
    size: null,
  };
}
