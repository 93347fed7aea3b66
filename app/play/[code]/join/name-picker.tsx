import { useEffect, useRef, useState, type ReactNode } from "react";
import { TextField } from "@/app/_ui/controls/fields";
import { LONGEST_NAME } from "@/lib/sessions/limits";
import type { ListedName } from "@/lib/sessions/roster/choices";

const TYPING_MS = 200;
const RETRY_MS = 1500;
const SEARCH_MS = 6000;

/** Null until the server has answered for this very text. It keeps asking on poor Wi-Fi. */
function useChoices(code: string, typed: string): ListedName[] | null {
  const [found, setFound] = useState({ typed: "", choices: [] as ListedName[] });
  useEffect(() => {
    if (!typed) return;
    let isWanted = true;
    async function search(): Promise<void> {
      if (!isWanted) return;
      try {
        const response = await fetch(`/play/${code}/names?${new URLSearchParams({ typed })}`, {
          signal: AbortSignal.timeout(SEARCH_MS),
        });
        const choices = (await response.json()) as ListedName[];
        if (isWanted) setFound({ typed, choices });
      } catch {
        setTimeout(() => void search(), RETRY_MS);
      }
    }
    setTimeout(() => void search(), TYPING_MS);
    return () => void (isWanted = false);
  }, [code, typed]);
  return found.typed === typed ? found.choices : null;
}

interface NamePickerProps {
  code: string;
  typed: string;
  onType: (typed: string) => void;
}

export function NamePicker({ code, typed, onType }: NamePickerProps): ReactNode {
  const sought = typed.trim();
  const choices = useChoices(code, sought);
  const field = useRef<HTMLInputElement>(null);
  // What was typed before the script came raised no event.
  useEffect(() => {
    if (field.current && field.current.value !== typed) onType(field.current.value);
  });
  const waiting = choices
    ? "No match yet. Type your whole name, as the class list has it."
    : "Looking…";
  return (
    <>
      <TextField
        label="Find your name"
        ref={field}
        type="search"
        name="name"
        required
        autoFocus
        autoComplete="off"
        spellCheck={false}
        maxLength={LONGEST_NAME}
        onChange={({ target }) => onType(target.value)}
        defaultValue={typed}
        className="text-lg"
      />
      <div className="-mt-2 flex min-h-28 flex-col">
        {choices?.length ? (
          <Choices choices={choices} />
        ) : (
          <p role="status" className="m-auto px-2.5 text-center text-sm text-soft">
            {sought ? waiting : "Start typing, and your name comes up."}
          </p>
        )}
      </div>
    </>
  );
}

/** Picking a name that is already in leads to a seat code, and so sends no id. */
export function Choices({ choices }: { choices: ListedName[] }): ReactNode {
  return (
    <div role="radiogroup" aria-label="Names" className="flex flex-col rounded-lg border p-1">
      {choices.map(({ id, name, hint, taken }) => (
        <label
          key={id}
          className="flex min-h-11 cursor-pointer items-center gap-2.5 rounded-md px-2.5 py-2 not-has-checked:hover:bg-well has-checked:bg-call"
        >
          <input
            type="radio"
            name="person"
            value={taken ? "" : id}
            required
            defaultChecked={choices.length === 1}
            className="size-4 shrink-0"
          />
          <bdi translate="no" className="min-w-0 flex-1 wrap-anywhere">
            {name}
          </bdi>
          <span className="text-xs text-soft">
            {[hint, taken && "already in"].filter(Boolean).join(" · ")}
          </span>
        </label>
      ))}
    </div>
  );
}
