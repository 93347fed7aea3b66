import { createContext, use } from "react";
import type { Problems } from "@/lib/cases/draft/check";
import type { Draft } from "@/lib/cases/draft/draft";

/** It is given a copy of the draft to change. */
export type Change = (draft: Draft) => unknown;

export interface Editing {
  draft: Draft;
  problems: Problems;
  edit: (change: Change) => void;
}

export const EditingContext = createContext<Editing | null>(null);

export const useEditing = (): Editing => use(EditingContext) as Editing;
