"use client";

import { useRef, useState, type ComponentProps, type ReactNode } from "react";
import { Button } from "./button";
import { Dialog } from "./dialog";
import { pressInstead } from "./sending";

export interface Confirmation {
  question: string;
  consequence: ReactNode;
  confirmLabel: string;
  onConfirm: () => void;
}

export function ConfirmDialog({
  question,
  consequence,
  confirmLabel,
  onConfirm,
  onClose,
}: Confirmation & { onClose: () => void }): ReactNode {
  return (
    <Dialog title={question} onClose={onClose}>
      <p className="text-base text-soft">{consequence}</p>
      <div className="mt-5 flex justify-end gap-2">
        <Button onClick={onClose}>Cancel</Button>
        <Button
          tone="primary"
          onClick={() => {
            onClose();
            onConfirm();
          }}
        >
          {confirmLabel}
        </Button>
      </div>
    </Dialog>
  );
}

type ConfirmButtonProps = Confirmation & Omit<ComponentProps<typeof Button>, "onClick" | "ref">;

/** A button for what cannot be taken back. */
export function ConfirmButton({
  question,
  consequence,
  confirmLabel,
  onConfirm,
  ...button
}: ConfirmButtonProps): ReactNode {
  const [asking, setAsking] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  return (
    <>
      <Button {...button} ref={opener} onClick={() => setAsking(true)} />
      {asking && (
        <ConfirmDialog
          {...{ question, consequence, confirmLabel }}
          onConfirm={() => {
            pressInstead(opener.current);
            onConfirm();
          }}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
