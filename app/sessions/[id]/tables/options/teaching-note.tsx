import { useState, type ReactNode } from "react";
import { fetchValue } from "@/app/_live/send";
import { useConsole } from "../../console";
import { readTeachingNote } from "../actions";

/** It gives the roles' points away, so it is folded, and is not fetched until it is opened. */
export function TeachingNote({ scenario }: { scenario: string }): ReactNode {
  const { id } = useConsole();
  const [note, setNote] = useState<string | null>(null);
  async function read(): Promise<void> {
    setNote(await fetchValue(() => readTeachingNote(id, scenario)));
  }
  return (
    <details
      className="text-sm"
      onToggle={({ currentTarget }) => (currentTarget.open ? void read() : setNote(null))}
    >
      <summary className="py-2.5 font-medium">
        <span>Teaching note</span>
        <span className="ml-3 font-normal text-soft">Keep it off the projector</span>
      </summary>
      <p dir="auto" className="pb-3 wrap-anywhere whitespace-pre-line">
        {note === "" ? "This case has none. You can write one in the Library." : note}
      </p>
    </details>
  );
}
