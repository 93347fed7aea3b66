"use client";

import type { ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { CodeField, Problem } from "@/app/_ui/controls/fields";
import { Form } from "@/app/_ui/controls/form";
import { useInBrowser } from "@/app/_ui/hooks/use-in-browser";

/** A laptop's address may change from week to week, but the code on a slip does not. */
export function LinkForm({ wrong }: { wrong: boolean }): ReactNode {
  const isLive = useInBrowser();
  function open(fields: FormData): void {
    const code = (fields.get("code") as string).split("/").at(-1)?.replaceAll(".", "");
    location.replace(`/me/link/${encodeURIComponent(code || "none")}`);
  }
  return (
    <Form className="flex flex-col gap-4" onSubmit={open}>
      <CodeField
        label="Or type the code on your slip"
        name="code"
        maxLength={300}
        className="text-center font-semibold tracking-wider uppercase"
      />
      <Problem>
        {wrong &&
          "That link or code opens nothing. Check that you have all of it. If so, it has been replaced: ask your instructor for the new one."}
      </Problem>
      <Button type="submit" tone="primary" size="large" disabled={!isLive}>
        Continue
      </Button>
    </Form>
  );
}
