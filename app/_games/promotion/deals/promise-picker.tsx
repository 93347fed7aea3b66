import clsx from "clsx";
import type { ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { plainText, useTableNames } from "@/app/_ui/table/seats";
import { whose } from "@/lib/engine/phrase";
import type { Seat } from "@/lib/engine/seat";
import type { ProposedTerms } from "@/lib/games/promotion/moves";
import { termsNow } from "@/lib/games/promotion/promises";
import type { Promotion } from "@/lib/games/promotion/types";
import { LONGEST_MESSAGE } from "@/lib/tables/limits";
import { othersInOrder } from "../board/places";

interface PromisePickerProps {
  label: string;
  /** Who would receive the promise. */
  receiver: "them" | "me";
  other: Seat;
  value: ProposedTerms | null;
  /** Null when the offer's other promise has taken the free words. */
  words: string | null;
  onPick: (terms: ProposedTerms | null) => void;
  onWrite: (words: string) => void;
}

const keyOf = (terms: ProposedTerms): string => terms.kind + ("seat" in terms ? terms.seat : "");

export function PromisePicker(props: PromisePickerProps): ReactNode {
  const { label, receiver, other, value, words, onPick, onWrite } = props;
  const { view, content: cards, seat: own } = useTable<Promotion>();
  const names = useTableNames();
  const their = receiver === "me" ? "my" : "their";
  const [from, to] = receiver === "me" ? [other, own] : [own, other];

  /** It names the card in play if the promise would concern that, and otherwise the `next` one. */
  function about(terms: ProposedTerms, lead: string, next = "play"): [ProposedTerms, string] {
    const { card } = termsNow(view, cards, from, to, terms);
    return [terms, `${lead} ${card ? `${cards[card].title} now` : `next ${next}`}`];
  }
  const options: [ProposedTerms, string][] = [
    about({ kind: "vote-up" }, `Vote Up on ${their}`),
    about({ kind: "join" }, `Join ${their}`, cards.collaborate.title),
    [{ kind: "leave-alone" }, `Leave ${receiver} alone for a round`],
    ...othersInOrder(view, own)
      .filter((seat) => seat !== other)
      .map((seat) =>
        about({ kind: "vote-against", seat }, plainText(`Vote against ${whose(seat)}`, names)),
      ),
  ];
  if (words !== null) options.push([{ kind: "words" }, "Something else…"]);

  return (
    <>
      <select
        aria-label={label}
        className={clsx(
          "field min-w-0 grow px-1.5 py-1 text-xs",
          value ? "w-full border-accent bg-accent/15 font-medium" : "w-32",
        )}
        value={value ? keyOf(value) : ""}
        onChange={({ target }) =>
          onPick(options.find(([terms]) => keyOf(terms) === target.value)?.[0] ?? null)
        }
      >
        <option value="">{value ? "No promise" : "A promise…"}</option>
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
          className="field w-full px-1.5 py-1 text-xs pointer-coarse:text-base"
          maxLength={LONGEST_MESSAGE}
          value={words ?? ""}
          onChange={({ target }) => onWrite(target.value)}
        />
      )}
    </>
  );
}
