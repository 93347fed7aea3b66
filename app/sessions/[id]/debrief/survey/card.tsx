import type { ReactNode } from "react";

interface CardProps {
  title: string;
  lead: string;
  children?: ReactNode;
}

export function Card({ title, lead, children }: CardProps): ReactNode {
  return (
    <section aria-label={title} className="panel min-w-0 space-y-3 p-4">
      <header>
        <h3 className="font-display text-xl font-semibold">{title}</h3>
        <p className="text-sm text-soft">{lead}</p>
      </header>
      {children}
    </section>
  );
}
