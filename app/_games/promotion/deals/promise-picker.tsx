import type { ReactNode } from "react";
import { plainText, useTableNames } from "@/app/_ui/table/seats";
import { whose } from "@/lib/engine/phrase";
import type { Seat } from "@/lib/engine/seat";
import type { ProposedTerms } from "@/lib/games/promotion/moves";
import { LONGEST_MESSAGE } from "@/lib/tables/limits";
import { useCards } from "../cards/card-face";

interface PromisePickerProps {
  label: string;
  /** Who would receive the promise. */
  receiver: "them" | "me";
  /** The seats that could be voted against. */
  thirds: Seat[];
  value: ProposedTerms | null;
  /** Null when the offer's other promise has taken the free words. */
  words: string | null;
  onPick: (terms: ProposedTerms | null) => void;
  onWrite: (words: string) => void;
}

const keyOf = (terms: ProposedTerms): string => terms.kind + ("seat" in terms ? terms.seat : "");

export function PromisePicker(props: PromisePickerProps): ReactNode {
  const { label, receiver, thirds, value, words, onPick, onWrite } = props;
  const names = useTableNames();
  const their = receiver === "me" ? "my" : "their";
  const options: [ProposedTerms, string][] = [
    [{ kind: "vote-up" }, `Vote Up on ${their} next play`],
    [{ kind: "join" }, `Join ${their} next ${useCards().collaborate.title}`],
    [{ kind: "leave-alone" }, `Leave ${receiver} alone for a round`],
    ...thirds.map((seat): [ProposedTerms, string] => [
      { kind: "vote-against", seat },
      plainText(`Vote against ${whose(seat)} next play`, names),
    ]),
  ];
  if (words !== null) options.push([{ kind: "words" }, "Something else…"]);

  return (
    <div className="-mt-1 flex flex-col gap-1.5">
      <select
        aria-label={label}
        className="field w-full px-1.5 py-1 text-xs"
        value={value ? keyOf(value) : ""}
        onChange={({ target }) =>
          onPick(options.find(([terms]) => keyOf(terms) === target.value)?.[0] ?? null)
        }
      >
        <option value="">{value ? "No promise" : `${label}…`}</option>
        {options.map(([terms, text]) => (
          <option key={keyOf(terms)} value={keyOf(terms)}>
            {text}
          </option>
        ))}
      </select>
      {value?.kind === "words" && (
        <input
          aria-label="The promise, in your own words"
          placeholder="The promise, in your own words"
          className="field px-1.5 py-1 text-xs"
          maxLength={LONGEST_MESSAGE}
          value={words ?? ""}
          onChange={({ target }) => onWrite(target.value)}
        />
      )}
    </div>
  );
}
