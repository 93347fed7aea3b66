import clsx from "clsx";
import { Handshake, History, MessageCircle, X } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { Badge } from "@/app/_ui/controls/tabs";
import { useSidePanel } from "../side/use-side-panel";

const ICONS = { talk: MessageCircle, deals: Handshake, history: History };

/** A button of a phone's top bar: an icon above one word. */
export function BarButton({
  lit,
  ...rest
}: ComponentProps<"button"> & { lit: boolean }): ReactNode {
  return (
    <button
      type="button"
      className={clsx(
        "relative hidden size-11 shrink-0 flex-col items-center justify-center rounded-lg text-[10px] leading-3.5 font-medium -outline-offset-2 phone:flex [&>svg]:size-5",
        lit ? "bg-accent text-on-accent" : "text-soft",
      )}
      {...rest}
    />
  );
}

/** Each opens its sheet, and closes it again. */
export function SheetButtons(): ReactNode {
  const { tabs, tab, open, show, close } = useSidePanel();
  return (
    <div role="group" aria-label="Side panel" className="hidden phone:flex">
      {tabs.map(({ key, label, badge }) => {
        const lit = open && key === tab;
        const Icon = lit ? X : ICONS[key];
        return (
          <BarButton key={key} lit={lit} aria-pressed={lit} onClick={lit ? close : () => show(key)}>
            <Icon aria-hidden />
            <span>{label}</span>
            <Badge count={badge} className="absolute top-0 right-0 ring-2 ring-paper" />
          </BarButton>
        );
      })}
    </div>
  );
}
