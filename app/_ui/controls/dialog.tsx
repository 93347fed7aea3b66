"use client";

import clsx from "clsx";
import { X } from "lucide-react";
import { useEffect, useId, useRef, useState, type ComponentProps, type ReactNode } from "react";
import { Button } from "./button";

interface DialogProps {
  title: string;
  wide?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** A modal that is open for as long as it is rendered. Only a person's own click may open one. */
export function Dialog({ title, wide, onClose, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    // A browser gives the focus back when a dialog is closed, but not when it is taken off the page.
    return () => {
      if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={heading}
      onClose={onClose}
      onMouseDown={(event) => event.target === dialog.current && dialog.current.close()}
      className={clsx(
        "panel m-auto max-h-[88dvh] w-[calc(100%-1.5rem)] animate-rise flex-col text-left text-ink shadow-lifted backdrop:bg-[rgb(20_15_5/0.5)] open:flex",
        wide ? "max-w-4xl" : "max-w-lg",
      )}
    >
      <div className="flex items-center justify-between gap-4 py-3 pr-3 pl-5">
        <h2 id={heading} className="text-xl">
          {title}
        </h2>
        <Button tone="quiet" aria-label="Close" onClick={() => dialog.current?.close()}>
          <X />
        </Button>
      </div>
      {/* A wide one may be long and all text, which the keyboard must be able to scroll. */}
      <div
        tabIndex={wide ? 0 : undefined}
        className="overflow-y-auto rounded-xl px-5 pt-1 pb-5 -outline-offset-2"
      >
        {children}
      </div>
    </dialog>
  );
}

type DialogButtonProps = ComponentProps<typeof Button> & {
  heading: string;
  label: ReactNode;
  wide?: boolean;
};

/** A button that opens its `children` in a dialog. */
export function DialogButton({
  heading,
  label,
  wide,
  children,
  ...button
}: DialogButtonProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button {...button} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && (
        <Dialog title={heading} wide={wide} onClose={() => setOpen(false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}
