import clsx from "clsx";
import type { ReactNode } from "react";
import { lookBack } from "@/lib/analysis/personal/look-back";
import { playedBy } from "@/lib/analysis/personal/recipient";
import { runtime } from "@/lib/server/runtime";
import { authorKey, type Author, type Stored } from "@/lib/sessions/reflection/writing";
import { Editor } from "./editor";
import { LookBackView } from "./look-back-view";

interface WritingPageProps {
  author: Author;
  stored: Stored;
  /** Where drafts are saved to. */
  url: string;
}

/** The question and the student's answer, beside the games that they played. */
export async function WritingPage({ author, stored, url }: WritingPageProps): Promise<ReactNode> {
  const { session, person, proof } = author;
  const { db, sessions } = runtime();
  const games = (await playedBy(db, sessions, session, person.id)).map(lookBack);
  return (
    <div
      className={clsx("grid items-start gap-4", games.length > 0 ? "lg:grid-cols-2" : "max-w-3xl")}
    >
      <section aria-label="Reflection" className="panel min-w-0 space-y-2 p-4 lg:sticky lg:top-2">
        <header className="flex items-baseline justify-between gap-3">
          <h2 className="text-xl">Reflection</h2>
          {games.length > 0 && (
            <a href="#played" className="-my-3 py-3 text-sm font-medium underline lg:hidden">
              See how you played
            </a>
          )}
        </header>
        <p dir="auto" className="wrap-anywhere whitespace-pre-wrap">
          {session.row.reflectionQuestion}
        </p>
        <Editor
          place={{ url, session: session.row.id, authors: [authorKey(author), person.id] }}
          first={stored}
          bySeat={proof === "seat"}
        />
      </section>
      <div id="played" className="min-w-0 space-y-4 empty:hidden">
        {games.map((game) => (
          <LookBackView key={game.table} {...game} />
        ))}
      </div>
    </div>
  );
}
