import type { ReactNode } from "react";

export function Logo(): ReactNode {
  return (
    <span className="inline-flex items-center gap-2 font-display text-lg font-semibold">
      <span className="size-6.5 shrink-0 bg-cover" style={{ backgroundImage: "url(/icon.svg)" }} />
      Corner Office
    </span>
  );
}
