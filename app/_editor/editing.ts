import { createContext, use } from "react";
import type { AnyDraft, Problems } from "@/lib/engine/optional/authoring";

/** It is given a copy of the draft to change. */
export type Change<Draft = AnyDraft> = (draft: Draft) => unknown;

export interface Editing<Draft = AnyDraft> {
  id: string;
  draft: Draft;
  problems: Problems;
  /** The server has the draft as it is on the screen. */
  isSaved: boolean;
  edit(change: Change<Draft>): void;
}

export const EditingContext = createContext<Editing | null>(null);

export const useEditing = <Draft extends AnyDraft>(): Editing<Draft> =>
  use(EditingContext) as Editing<Draft>;
