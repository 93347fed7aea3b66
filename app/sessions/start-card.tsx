"use client";

import clsx from "clsx";
import type { ReactNode } from "react";
import { useFormStatus } from "react-dom";

interface StartCardProps {
  icon: ReactNode;
  title: string;
  primary?: boolean;
  children: ReactNode;
}

/** A large submit button. */
export function StartCard({ icon, title, primary, children }: StartCardProps): ReactNode {
  const { pending } = useFormStatus();
  return (
    <button
      disabled={pending}
      aria-busy={pending}
      className={clsx(
        "panel flex size-full flex-col gap-1.5 p-6 text-left transition hover:-translate-y-0.5 hover:shadow-lifted",
        primary && "border-transparent bg-accent text-on-accent",
      )}
    >
      <span className="flex items-center gap-2.5 font-display text-2xl font-semibold">
        {icon}
        {title}
      </span>
      <span className={clsx(!primary && "text-soft")}>{children}</span>
    </button>
  );
}
