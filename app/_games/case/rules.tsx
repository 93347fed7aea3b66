import type { ReactNode } from "react";
import { howItPasses } from "@/lib/games/case/terms";
import { useCase } from "./use-case";

export function Rules(): ReactNode {
  const { content } = useCase();
  return (
    <ul className="flex max-w-prose list-disc flex-col gap-2 pl-5">
      <li>
        Only your side can see your brief and your points. Say what you like, but do not show them.
      </li>
      <li>
        Bargain aloud or in Talk. Proposing terms also signs them, and replaces your last offer.
      </li>
      <li>{howItPasses(content)} It is then final.</li>
      <li>If you agree face to face, one of you enters the terms, and the others confirm them.</li>
      <li>Two who share a role must both sign, and both agree to walk away.</li>
      <li>If time runs out, or too many walk away, everyone gets their points for no deal.</li>
      <li>You are compared only with others in the same role.</li>
    </ul>
  );
}
