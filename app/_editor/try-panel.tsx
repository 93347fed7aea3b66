import type { ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { counted } from "@/lib/engine/phrase";
import { useEditing } from "./editing";

/** Says whether the draft can be launched. `children` are the ways to try one that can. */
export function TryPanel({ children }: { children: ReactNode }): ReactNode {
  const { problems } = useEditing();
  return (
    <section aria-label="Try it" className="panel flex flex-col gap-2 p-4 text-sm lg:order-first">
      {children ? (
        <>
          <p>
            <strong>Ready to play.</strong> Launch it from any session.
          </p>
          {children}
        </>
      ) : (
        <div className="flex items-center justify-between gap-2">
          <p>
            <strong>
              {counted(Object.keys(problems).length, "thing")} to fill in or put right
            </strong>{" "}
            before a class can play this version.
          </p>
          <Button
            onClick={() =>
              document.querySelector<HTMLElement>("[aria-invalid=true], [data-problem]")?.focus()
            }
          >
            Show me
          </Button>
        </div>
      )}
    </section>
  );
}
