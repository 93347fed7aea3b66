import { Presentation } from "lucide-react";
import type { ReactNode } from "react";
import { useConsole } from "../../console";

export function BriefingLink({ scenario }: { scenario: string }): ReactNode {
  return (
    <a
      href={`/projector/${useConsole().id}?rules=${scenario}`}
      target="projector"
      className="flex w-fit items-center gap-1.5 py-2.5 text-sm font-medium text-accent max-md:hidden"
    >
      <Presentation className="size-4" />
      Show the rules on the projector
    </a>
  );
}
