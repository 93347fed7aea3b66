"use client";

import { useEffect, useRef, useState, useTransition, type ReactNode } from "react";
import { Button } from "./button";
import { Dialog } from "./dialog";
import { TextField } from "./fields";

interface TextDialogProps {
  title: string;
  label: string;
  hint?: string;
  initial?: string;
  optional?: boolean;
  maxLength: number;
  submitLabel: string;
  /** The dialog stays open, with its text, unless this resolves to true. */
  onSubmit: (text: string) => Promise<boolean>;
  onClose: () => void;
}

/** Asks for one line of text. */
export function TextDialog({
  title,
  initial = "",
  optional,
  submitLabel,
  onSubmit,
  onClose,
  ...field
}: TextDialogProps): ReactNode {
  const [text, setText] = useState(initial);
  const [pending, startSending] = useTransition();
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, []);
  return (
    <Dialog title={title} onClose={onClose}>
      <form
        className="flex flex-col gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          startSending(async () => {
            if (await onSubmit(text)) onClose();
          });
        }}
      >
        <TextField
          {...field}
          ref={input}
          required={!optional}
          autoComplete="off"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <Button type="submit" tone="primary" className="self-end" disabled={pending}>
          {submitLabel}
        </Button>
      </form>
    </Dialog>
  );
}
