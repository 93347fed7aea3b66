"use client";

import { GraduationCap } from "lucide-react";
import dynamic from "next/dynamic";
import { useState, type ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";

const Practice = dynamic(() => import("./practice"));

/** For the waiting room: the button that starts a practice, and the page to show during one. */
export function usePracticeOffer(code: string): { button: ReactNode; page: ReactNode } {
  const [state, setState] = useState<"offered" | "practising" | "back">("offered");
  return {
    button: (
      <Button
        size="large"
        className="mt-4 w-full"
        autoFocus={state === "back"}
        onClick={() => setState("practising")}
      >
        <GraduationCap />
        Practise while you wait
      </Button>
    ),
    page: state === "practising" && <Practice code={code} onLeave={() => setState("back")} />,
  };
}
