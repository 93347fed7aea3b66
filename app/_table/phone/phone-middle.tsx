import clsx from "clsx";
import { createContext, use, type ReactNode } from "react";
import { usePhone } from "./use-phone";

/** Invitations and offers that wait for an answer. */
export const CallsContext = createContext<ReactNode>(null);

/** Tells the styles where the middle is, so that a sheet can lie over it and nothing else. */
function measure(middle: HTMLDivElement): () => void {
  const { style } = document.documentElement;
  const observer = new ResizeObserver(() => {
    const { top, bottom } = middle.getBoundingClientRect();
    style.setProperty("--middle-top", `${top}px`);
    style.setProperty("--middle-bottom", `${bottom}px`);
  });
  observer.observe(middle);
  return () => observer.disconnect();
}

interface PhoneMiddleProps {
  /** For the column that holds the children. */
  className?: string;
  /** When this changes, the middle starts afresh, scrolled to its top. */
  showing?: string | number;
  children: ReactNode;
}

/**
 * On a phone it takes the height that the standing, the question and the hand leave, and is the
 * only part that scrolls. Elsewhere it has no box, and its children lie in its parent.
 */
export function PhoneMiddle({ className, showing, children }: PhoneMiddleProps): ReactNode {
  const phone = usePhone();
  const calls = use(CallsContext);
  return (
    <div ref={measure} className="contents min-h-0 min-w-0 flex-1 flex-col gap-1.5 phone:flex">
      <div
        key={showing}
        data-middle
        {...(phone && { role: "group", "aria-label": "The middle of the table", tabIndex: 0 })}
        className={clsx(
          "relative contents min-h-0 flex-1 flex-col gap-1.5 overflow-x-hidden overflow-y-auto rounded-xl -outline-offset-2 phone:flex",
          className,
        )}
      >
        {children}
      </div>
      {phone && calls}
    </div>
  );
}
