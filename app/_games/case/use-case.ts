import { personalKey, useTable, type TableHandle } from "@/app/_games/screens";
import { useTabState } from "@/app/_ui/hooks/use-tab-state";
import { worthTo, type Terms } from "@/lib/games/case/terms";
import type { CaseGame } from "@/lib/games/case/types";

export type CaseTable = TableHandle<CaseGame> & {
  /** To this seat's own role. With no terms it is the worth of no deal. */
  worth(terms: Terms | null): number;
};

export function useCase(): CaseTable {
  const table = useTable<CaseGame>();
  const { content } = table;
  return { ...table, worth: (terms) => worthTo(content, content.role, content.own, terms) };
}

/** What this student has put together and not yet sent. It survives a reload. */
export function useKept<Value>(what: string, initial: Value): [Value, (value: Value) => void] {
  const [text, setText] = useTabState(personalKey(useTable(), what));
  return [text ? (JSON.parse(text) as Value) : initial, (value) => setText(JSON.stringify(value))];
}
