import { createContext } from "react";

/** What a click on a chart does with the turn or round under it, if anything. */
export const PickContext = createContext<((x: number) => void) | null>(null);
