"use client";

import { Upload } from "lucide-react";
import { useRef, type ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { Problem } from "@/app/_ui/controls/fields";
import { Menu } from "@/app/_ui/controls/menu";
import { useAttempt } from "@/app/_ui/hooks/use-attempt";
import { blankDraft } from "@/lib/cases/draft/draft";
import { copyScenario, newScenario } from "./actions";
import { openInLibrary, post } from "./post";

const KINDS = [
  { kind: "issues", label: "With issues", hint: "A price, or a package scored in points" },
  { kind: "coalitions", label: "With coalitions", hint: "Some of the roles split a sum" },
] as const;

export function StartButtons(): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const { problem, pending, attempt } = useAttempt();
  return (
    <>
      <div className="flex flex-wrap gap-2">
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ target }) => {
            const file = target.files?.[0];
            if (file) attempt(() => post<string>("/library/import", file), openInLibrary);
            target.value = "";
          }}
        />
        <Button tone="quiet" disabled={pending} onClick={() => picker.current?.click()}>
          <Upload />
          Import
        </Button>
        <Button
          disabled={pending}
          onClick={() => attempt(() => copyScenario("promotion"), openInLibrary)}
        >
          New deck
        </Button>
        <Menu
          label="New case"
          items={KINDS.map(({ kind, ...item }) => ({
            ...item,
            onPick: () =>
              attempt(() => newScenario({ game: "case", draft: blankDraft(kind) }), openInLibrary),
          }))}
        />
      </div>
      {problem && (
        <div className="basis-full wrap-anywhere">
          <Problem>{problem}</Problem>
        </div>
      )}
    </>
  );
}
