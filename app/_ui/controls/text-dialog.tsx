"use client";

import { useState, useTransition, type ReactNode } from "react";
import { useFirstField } from "../hooks/use-first-field";
import { Button } from "./button";
import { Dialog } from "./dialog";
import { TextField } from "./fields";
import { Form } from "./form";

interface TextDialogProps {
  title: string;
  /** What the text is about. */
  lead?: ReactNode;
  label: string;
  hint?: string;
  /** The id of a `datalist` of suggestions. */
  list?: string;
  initial?: string;
  optional?: boolean;
  maxLength: number;
  submitLabel: string;
  /** Another button, beside the one that submits. */
  other?: ReactNode;
  /** The dialog stays open, with its text, unless this resolves to true. */
  onSubmit: (text: string) => Promise<boolean>;
  onClose: () => void;
}

/** Asks for one line of text. */
export function TextDialog({
  title,
  lead,
  other,
  initial = "",
  optional,
  submitLabel,
  onSubmit,
  onClose,
  ...field
}: TextDialogProps): ReactNode {
  const [text, setText] = useState(initial);
  const [pending, startSending] = useTransition();
  const input = useFirstField();
  return (
    <Dialog title={title} onClose={onClose}>
      <Form
        className="flex flex-col gap-4"
        onSubmit={() =>
          startSending(async () => {
            if (await onSubmit(text)) onClose();
          })
        }
      >
        {lead && <p className="rounded-lg bg-well px-3 py-2 text-sm">{lead}</p>}
        <TextField
          {...field}
          ref={input}
          required={!optional}
          autoComplete="off"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <div className="flex justify-end gap-2">
          {other}
          <Button type="submit" tone="primary" disabled={pending}>
            {submitLabel}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
