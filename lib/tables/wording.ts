// What a table says about its own events. Each game words its own.

import { counted, quoted, who, whose, type Line } from "@/lib/engine/phrase";
import { isPrivy, type Viewer } from "@/lib/engine/seat";
import { isInterruption } from "./time/clock";
import type { TableEvent } from "./log/events";

const control = (text: string): Line => ({ text, topic: "control" });
const alert = (text: string): Line => ({ ...control(text), alert: true });

export function wordTableEvent(event: TableEvent, viewer: Viewer): Line | null {
  switch (event.type) {
    case "table/opened":
    case "table/last-round-called":
    case "table/hand-raised":
    case "table/timers-stretched":
      return null;
    case "table/seat-handed":
      return control(`${who(event.seat)} took seat ${event.seat}.`);
    case "table/paused":
      if (event.why === "idle") return control("Nobody had moved for a while, so the game paused.");
      if (event.why === "unwatched")
        return control("Only bots were playing, and nobody was watching, so the game paused.");
      if (event.why === "fault") return control("Something went wrong, so the game paused.");
      return control(
        event.label
          ? `The instructor paused the game: ${quoted(event.label)}`
          : "The instructor paused the game.",
      );
    case "table/resumed":
      return control("The game went on.");
    case "table/recovered":
      return isInterruption(event)
        ? { text: "The game went on after an interruption.", topic: "detail" }
        : null;
    case "table/pace-set":
      return alert(
        `The instructor ${event.pace === "off" ? "turned timers off" : `set a ${event.pace} pace`}.`,
      );
    case "table/time-added":
      return alert(
        `The instructor added ${counted(event.ms / 60_000, "minute")} to the ${event.to}.`,
      );
    case "table/stopped":
      return control("The instructor stopped the game.");
    case "table/announced":
      return control(`The instructor announced: ${quoted(event.label)}`);
    case "table/answered-for":
      return alert(`The instructor had a bot answer for ${who(event.seat)}.`);
    case "table/hand-answered":
      return alert(`The instructor saw ${whose(event.seat)} hand, and is on the way.`);
    case "table/seat-muted":
      return isPrivy(viewer, event.seat)
        ? alert(
            `The instructor turned ${whose(event.seat)} talk ${event.muted ? "off" : "back on"}.`,
          )
        : null;
    case "table/message-removed":
      return viewer === "instructor" ? control("The instructor removed a message.") : null;
  }
}
