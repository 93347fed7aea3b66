"use client";

import { useState, type ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { Problem, TextField } from "@/app/_ui/controls/fields";
import { Form } from "@/app/_ui/controls/form";
import { HomeNotice } from "@/app/_ui/home-notice";
import { useAttempt } from "@/app/_ui/hooks/use-attempt";
import { counted } from "@/lib/engine/phrase";
import { HIGHEST_MARK, MOST_MINUTES_IN_CLASS } from "@/lib/sessions/reflection/limits";
import { assignReflection } from "./actions";

export interface FormStart {
  sessionId: string;
  question: string;
  outOf: number;
  /** Whether students can reach the app from home. */
  fromHome: boolean;
  /** A deadline to offer, in the session's time zone, which `zone` names. */
  due: string;
  zone: string;
  /** How many students have never opened their private link. */
  withoutLink: number;
  /** The deadline in force, if the reflection has been set. */
  current: string | null;
}

const USUAL_MINUTES = 15;

export function AssignmentForm({
  start,
  onDone,
}: {
  start: FormStart;
  onDone?: () => void;
}): ReactNode {
  const { fromHome, current } = start;
  const [type, setType] = useState(current ? "unchanged" : fromHome ? "homework" : "in-class");
  const { problem, pending, attempt } = useAttempt();
  function submit(fields: FormData): void {
    const when = { type, due: fields.get("due"), minutes: Number(fields.get("minutes")) };
    const sent = { question: fields.get("question"), outOf: Number(fields.get("outOf")), when };
    attempt(() => assignReflection(start.sessionId, sent), onDone);
  }
  const choices = {
    ...(current && { unchanged: `As it is (${current})` }),
    "in-class": "In class, now",
    homework: "As homework",
  };
  return (
    <Form onSubmit={submit} className="flex flex-col gap-3">
      {!fromHome && type !== "unchanged" && (
        <HomeNotice>
          <p>Have them write it in class. As homework, it could only be written on this network.</p>
        </HomeNotice>
      )}
      <label className="flex flex-col gap-1 text-sm font-medium">
        Question
        <textarea
          name="question"
          required
          rows={4}
          dir="auto"
          defaultValue={start.question}
          className="field text-base font-normal"
        />
      </label>
      <fieldset className="flex flex-wrap gap-x-5 text-sm">
        <legend className="font-medium">When</legend>
        {Object.entries(choices).map(([choice, label]) => (
          <label key={choice} className="flex min-h-9 items-center gap-2">
            <input
              type="radio"
              name="type"
              checked={type === choice}
              onChange={() => setType(choice)}
            />
            {label}
          </label>
        ))}
      </fieldset>
      <div className="flex flex-wrap gap-3">
        {type === "homework" && (
          <TextField
            label={`Deadline (${start.zone})`}
            name="due"
            type="datetime-local"
            required
            defaultValue={start.due}
          />
        )}
        {type === "in-class" && (
          <TextField
            label="Minutes to write"
            name="minutes"
            type="number"
            required
            min={1}
            max={MOST_MINUTES_IN_CLASS}
            defaultValue={USUAL_MINUTES}
            className="w-32"
          />
        )}
        <TextField
          label="Marked out of"
          name="outOf"
          type="number"
          required
          min={1}
          max={HIGHEST_MARK}
          defaultValue={start.outOf}
          className="w-32"
        />
      </div>
      <p className="text-sm text-soft empty:hidden">
        {type === "in-class" &&
          "It appears on the page of everyone who has joined, once their game is over. They need no link."}
        {type === "homework" && "Students write it through their private links."}
        {type === "homework" &&
          start.withoutLink > 0 &&
          ` ${counted(start.withoutLink, "student")} ${start.withoutLink === 1 ? "has" : "have"} not opened one yet.`}
      </p>
      <Problem>{problem}</Problem>
      <Button type="submit" tone="primary" disabled={pending} className="self-end">
        {current ? "Save" : "Set the reflection"}
      </Button>
    </Form>
  );
}
