import type { ReactNode } from "react";
import type { Settings } from "@/lib/sessions/launch/settings";
import { allowedSeats } from "@/lib/sessions/seating/table-sizes";
import { useConsole } from "../../console";
import type { GameOffer } from "../options/game-picker";
import { SeatingSection } from "./seating-section";
import { useSeating, type SeatingTerms } from "./use-seating";

interface LiveSeatingProps extends SeatingTerms {
  offer: GameOffer;
  settings: Settings;
  /** Offered while nobody is here. */
  planAhead: ReactNode;
}

/** Tables that form as students join. */
export function LiveSeating({ offer, settings, planAhead, ...terms }: LiveSeatingProps): ReactNode {
  const seats = allowedSeats(offer.about.seats, settings.size, useConsole().simulated);
  const seating = useSeating(seats, terms, offer);
  return <SeatingSection {...{ offer, settings, seating, planAhead }} />;
}
