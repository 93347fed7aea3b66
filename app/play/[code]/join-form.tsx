"use client";

import { useRouter } from "next/navigation";
import { useState, useTransition, type ReactNode } from "react";
import { Button } from "@/app/_ui/button";
import { CodeField, Problem, TextField } from "@/app/_ui/fields";
import { useInBrowser } from "@/app/_ui/use-in-browser";
import type { Result } from "@/lib/engine/result";
import { LONGEST_NAME } from "@/lib/sessions/limits";
import type { Choice } from "@/lib/sessions/roster/choices";
import { joinFromList, joinSession, joinWithSeatCode } from "./actions";
import { NamePicker } from "./join/name-picker";

type Way = "list" | "name" | "seat-code";

const LOST = "That did not get through. Check your Wi-Fi, and try again.";

interface JoinFormProps {
  code: string;
  /** It comes with the page, so that a join whose answer is lost can be sent again. */
  token: string;
  /** Why nobody new may join, if that is so. */
  closed: string | null;
  choices: Choice[];
}

export function JoinForm({ code, token: firstToken, closed, choices }: JoinFormProps): ReactNode {
  const router = useRouter();
  const [token] = useState(firstToken);
  const usual: Way = choices.length > 0 ? "list" : "name";
  const [other, setOther] = useState<Way | null>(null);
  const way = other ?? usual;
  const [problem, setProblem] = useState<string | null>(null);
  const [pending, start] = useTransition();
  // On poor Wi-Fi a name is typed before the script has come. Sending it then would lose it.
  const isLive = useInBrowser();
  const isShut = closed !== null && way !== "seat-code";

  function enter(form: FormData): Promise<Result> {
    const sent = { ...Object.fromEntries(form), token };
    if (way === "seat-code") return joinWithSeatCode(code, sent);
    return way === "list" ? joinFromList(code, sent) : joinSession(code, sent);
  }

  function submit(form: FormData): void {
    if (way === "list" && !form.has("person")) return setProblem("Pick your name from the list.");
    start(async () => {
      const entered = await enter(form).catch(() => null);
      setProblem(entered?.ok ? null : (entered?.reason ?? LOST));
      // After a refusal too, since the list or the lock may have changed.
      if (entered) router.refresh();
    });
  }

  const switchTo = (wanted: Way | null, label: string): ReactNode => (
    <Button
      tone="quiet"
      onClick={() => {
        setOther(wanted);
        setProblem(null);
      }}
    >
      {label}
    </Button>
  );

  return (
    <form
      className="flex flex-col gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        submit(new FormData(event.currentTarget));
      }}
    >
      {isShut ? (
        <>
          <p role="status" className="rounded-lg bg-well p-4 text-center">
            {closed}
          </p>
          <Button size="large" onClick={() => location.reload()}>
            Try again
          </Button>
        </>
      ) : (
        <>
          {way === "list" && <NamePicker choices={choices} />}
          {way === "name" && <NameField />}
          {way === "seat-code" && (
            <CodeField
              label="Seat code"
              hint="From your instructor. It moves your place to this device."
              name="seatCode"
            />
          )}
          <Problem>{problem}</Problem>
          <Button type="submit" tone="primary" size="large" disabled={pending || !isLive}>
            {way === "seat-code" ? "Take my seat" : "Join"}
          </Button>
        </>
      )}
      <div className="-mb-3 flex flex-wrap justify-center">
        {way === "list" && switchTo("name", "I’m not on the list")}
        {other ? switchTo(null, "Back") : switchTo("seat-code", "I have a seat code")}
      </div>
    </form>
  );
}

function NameField(): ReactNode {
  return (
    <TextField
      label="Your name"
      hint="As your classmates know you."
      name="name"
      required
      autoFocus
      autoComplete="name"
      maxLength={LONGEST_NAME}
      className="text-lg"
    />
  );
}
