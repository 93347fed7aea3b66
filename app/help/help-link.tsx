import { CircleHelp } from "lucide-react";
import type { ReactNode } from "react";
import { buttonClass } from "@/app/_ui/controls/button";

/** It opens in a tab of its own, so that the console stays where it was. */
export function HelpLink({ page }: { page?: string }): ReactNode {
  return (
    <a
      href={page ? `/help/teach/${page}` : "/help"}
      target="help"
      className={buttonClass({ tone: "quiet" })}
    >
      <CircleHelp />
      <span className="max-xl:sr-only">Help</span>
    </a>
  );
}
