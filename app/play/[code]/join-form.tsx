"use client";

import { useRouter } from "next/navigation";
import { useEffect, useState, useTransition, type ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { Problem, TextField } from "@/app/_ui/controls/fields";
import { useInBrowser } from "@/app/_ui/hooks/use-in-browser";
import type { Result } from "@/lib/engine/result";
import { LONGEST_NAME } from "@/lib/sessions/limits";
import type { ListedName } from "@/lib/sessions/roster/choices";
import { Form } from "@/app/_ui/controls/form";
import { joinFromList, joinSession } from "./actions";
import { Choices, NamePicker } from "./join/name-picker";
import { SeatCode } from "./join/seat-code";
import { confirmStudent, forgetStudent } from "./join/this-browser";

type Way = "list" | "name" | "namesakes" | "seat-code";

export const LOST = "That did not get through. Check your Wi-Fi, and try again.";

interface JoinFormProps {
  code: string;
  /** It comes with the page, so that a join whose answer is lost can be sent again. */
  token: string;
  /** Why nobody new may join, if that is so. */
  closed: string | null;
  hasList: boolean;
  /** Whether this browser was someone's until it was signed out from elsewhere. */
  signedOut: boolean;
}

export function JoinForm({ code, closed, hasList, signedOut, ...first }: JoinFormProps): ReactNode {
  const router = useRouter();
  const [token] = useState(first.token);
  const [other, setOther] = useState<Way | null>(null);
  const way = other ?? (hasList ? "list" : "name");
  const [name, setName] = useState("");
  const [namesakes, setNamesakes] = useState<ListedName[]>([]);
  const [problem, setProblem] = useState<string | null>(null);
  const [pending, start] = useTransition();
  // On poor Wi-Fi a name is typed before the script has come. Sending it then would lose it.
  const isLive = useInBrowser();
  const isShut = closed !== null && way !== "seat-code";

  useEffect(() => forgetStudent(sessionStorage, ...(signedOut ? [localStorage] : [])), [signedOut]);

  function go(wanted: Way | null): void {
    setOther(wanted);
    setProblem(null);
  }

  function enter(action: () => Promise<Result<ListedName[] | null>>): void {
    confirmStudent(code);
    start(async () => {
      const entered = await action().catch(() => null);
      setProblem(entered?.ok ? null : (entered?.reason ?? LOST));
      if (entered?.ok && entered.value) {
        setNamesakes(entered.value);
        return go("namesakes");
      }
      // The list or the lock may have changed.
      if (entered && !entered.ok) router.refresh();
    });
  }

  function submit(form: FormData): void {
    const person = form.get("person");
    if (person === "") return go("seat-code");
    if (person) return enter(() => joinFromList(code, { person, token }));
    const typed = form.get("name") as string;
    setName(typed);
    if (way === "name") return enter(() => joinSession(code, { name: typed, token }));
    setProblem("Pick your name when it comes up.");
  }

  const switchTo = (wanted: Way | null, label: string): ReactNode => (
    <Button tone="quiet" onClick={() => go(wanted)}>
      {label}
    </Button>
  );

  return (
    <Form className="flex flex-col gap-4" onSubmit={submit}>
      {way === "seat-code" && <SeatCode code={code} token={token} />}
      {isShut && (
        <>
          <p role="status" className="rounded-lg bg-well p-4 text-center">
            {closed}
          </p>
          <Button size="large" onClick={() => location.reload()}>
            Try again
          </Button>
        </>
      )}
      {!isShut && way !== "seat-code" && (
        <>
          {way === "list" && (
            <NamePicker
              code={code}
              typed={name}
              onType={(typed) => {
                setName(typed);
                setProblem(null);
              }}
            />
          )}
          {way === "name" && (
            <TextField
              label="Your name"
              hint="As your classmates know you."
              name="name"
              defaultValue={name}
              required
              autoFocus
              autoComplete="name"
              maxLength={LONGEST_NAME}
              className="text-lg"
            />
          )}
          {way === "namesakes" && (
            <>
              <p role="status" className="text-center font-medium">
                {namesakes.length > 1 ? "Is one of these you?" : "Is this you?"}
              </p>
              <Choices choices={namesakes} />
            </>
          )}
          <Problem>{problem}</Problem>
          <Button
            type="submit"
            tone="primary"
            size="large"
            aria-busy={pending}
            disabled={pending || !isLive}
          >
            {way === "namesakes" ? "Yes, that’s me" : "Join"}
          </Button>
          {way === "namesakes" && (
            <Button
              size="large"
              disabled={pending}
              onClick={() => enter(() => joinSession(code, { name, token, isNew: true }))}
            >
              No, I’m someone else
            </Button>
          )}
        </>
      )}
      <div className="-mb-3 flex flex-wrap justify-center">
        {way === "list" && !isShut && switchTo("name", "I’m not on the list")}
        {other ? switchTo(null, "Back") : switchTo("seat-code", "I was already in")}
      </div>
    </Form>
  );
}
