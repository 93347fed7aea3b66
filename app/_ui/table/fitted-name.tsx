import type { ReactNode } from "react";
import { tellApart } from "./tell-apart";

/** A name that is cut short to fit, but never in the part that tells it from the others. */
export function FittedName({ name, among }: { name: string; among: string[] }): ReactNode {
  const parts = tellApart(name, among);
  return parts ? (
    <bdi title={name} translate="no" className="flex min-w-0">
      <span className="min-w-[1.9em] shrink-[9999] truncate">{parts[0]}</span>
      <span className="min-w-[1.9em] truncate whitespace-pre!">{parts[1]}</span>
    </bdi>
  ) : (
    <bdi title={name} translate="no" className="truncate">
      {name}
    </bdi>
  );
}
