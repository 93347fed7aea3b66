"use client";

import { useState, type ReactNode } from "react";
import { TextField } from "@/app/_ui/fields";
import { nameMatches } from "@/lib/sessions/names";
import type { Choice } from "@/lib/sessions/roster/choices";

export function NamePicker({ choices }: { choices: Choice[] }): ReactNode {
  const [sought, setSought] = useState("");
  const [picked, setPicked] = useState<string | null>(null);
  const found = choices.filter(({ name }) => nameMatches(name, sought));
  const sole = sought && found.length === 1 ? found[0]?.id : null;
  return (
    <>
      <TextField
        label="Find your name"
        type="search"
        autoFocus
        autoComplete="off"
        spellCheck={false}
        value={sought}
        onChange={({ target }) => setSought(target.value)}
        className="text-lg"
      />
      <div
        role="radiogroup"
        aria-label="Class list"
        className="-mt-2 flex h-48 flex-col overflow-y-auto rounded-lg border p-1"
      >
        {found.map(({ id, name, hint, taken }) => (
          <label
            key={id}
            className="flex items-center gap-2.5 rounded-md px-2.5 py-2 has-checked:bg-call has-enabled:cursor-pointer has-enabled:not-has-checked:hover:bg-well has-disabled:text-soft"
          >
            <input
              type="radio"
              name="person"
              value={id}
              disabled={taken}
              checked={!taken && id === (sole ?? picked)}
              onChange={() => setPicked(id)}
              className="size-4 shrink-0"
            />
            <bdi translate="no" className="min-w-0 flex-1 wrap-anywhere">
              {name}
            </bdi>
            <span className="text-xs text-soft">{taken ? "already in" : hint}</span>
          </label>
        ))}
        {sought && found.length > 0 && found.every(({ taken }) => taken) && (
          <p role="status" className="m-auto px-2.5 text-center text-sm text-soft">
            Is that you? Ask your instructor for a seat code, which moves your place to this device.
          </p>
        )}
        {found.length === 0 && (
          <p role="status" className="m-auto text-sm text-soft">
            Nobody on the list has that name.
          </p>
        )}
      </div>
    </>
  );
}
