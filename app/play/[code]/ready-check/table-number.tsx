import { useState, useTransition, type ReactNode } from "react";
import { send } from "@/app/_live/send";
import { Button } from "@/app/_ui/controls/button";
import { Form } from "@/app/_ui/controls/form";
import { counted } from "@/lib/engine/phrase";
import type { ReadyCheck } from "@/lib/sessions/launch/ready-check";
import { HIGHEST_TABLE_NUMBER } from "@/lib/tables/limits";
import { sendAnswer } from "../actions";
import { CheckCard } from "./check-card";

type TableNumberProps = NonNullable<ReadyCheck["table"]> & { code: string };

export function TableNumber({ code, number, others }: TableNumberProps): ReactNode {
  const [opened, setOpened] = useState<boolean | null>(null);
  const [sending, startSending] = useTransition();

  function submit(fields: FormData): void {
    const typed = Number(fields.get("number"));
    startSending(async () => {
      if (await send(() => sendAnswer(code, { about: "table", number: typed }))) setOpened(false);
    });
  }

  if (!(opened ?? number === null)) {
    const company = others === 0 ? "alone so far" : `with ${counted(others, "other")}`;
    return (
      <div className="panel flex items-center gap-3 py-1 pr-1 pl-3 text-sm">
        <p role="status">
          {number === null ? "No table given" : `You’re at table ${number}, ${company}`}
        </p>
        <Button size="small" autoFocus={opened === false} onClick={() => setOpened(true)}>
          Change
        </Button>
      </div>
    );
  }
  return (
    <CheckCard
      question="Where are you sitting?"
      lead="You will play with the people at your table."
    >
      <Form className="flex items-end gap-2" onSubmit={submit}>
        <label className="flex flex-col gap-0.5 text-xs font-medium">
          Table number
          <input
            name="number"
            type="number"
            inputMode="numeric"
            required
            min={1}
            max={HIGHEST_TABLE_NUMBER}
            defaultValue={number ?? ""}
            autoFocus={opened === true}
            className="field h-9 w-22 text-base"
          />
        </label>
        <Button type="submit" tone="primary" disabled={sending}>
          Send
        </Button>
        <Button onClick={() => setOpened(false)}>Not now</Button>
      </Form>
    </CheckCard>
  );
}
