import clsx from "clsx";
import { Hand, Menu } from "lucide-react";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { BarButton } from "./sheet-buttons";

/** A row of buttons on a laptop, which a phone folds into a menu. */
export function TableMenu({ children }: { children: ReactNode }): ReactNode {
  const { handRaised } = useTable();
  const [open, setOpen] = useState(false);
  const menu = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const closeFromOutside = ({ target }: Event): void => {
      if (!menu.current?.contains(target as Node)) setOpen(false);
    };
    document.addEventListener("pointerdown", closeFromOutside);
    return () => document.removeEventListener("pointerdown", closeFromOutside);
  }, []);
  return (
    <div
      ref={menu}
      className="contents"
      onKeyDown={({ key }) => key === "Escape" && setOpen(false)}
    >
      <BarButton lit={open || handRaised} aria-expanded={open} onClick={() => setOpen(!open)}>
        {handRaised ? <Hand aria-hidden /> : <Menu aria-hidden />}
        Menu
      </BarButton>
      <div
        onClick={() => setOpen(false)}
        className={clsx(
          "-mr-2 ml-auto flex flex-wrap justify-end",
          "phone:absolute phone:top-full phone:right-2 phone:z-40 phone:m-0 phone:w-56 phone:animate-rise phone:flex-col phone:rounded-xl phone:border phone:bg-card phone:p-1 phone:shadow-lifted phone:[&>button]:justify-start phone:[&>button]:gap-3",
          // An item's dialog lies inside the menu, and would be hidden with it.
          !open && "phone:not-has-[dialog]:hidden",
        )}
      >
        {children}
      </div>
    </div>
  );
}
