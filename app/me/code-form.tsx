import type { ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { TextField } from "@/app/_ui/controls/fields";

/** Joining takes the code on the room's screen, so that nobody is counted present from home. */
export function CodeForm(): ReactNode {
  return (
    <form action="/" className="panel flex items-end gap-2 p-4 *:first:min-w-0 *:first:flex-1">
      <TextField
        label="In class? Type the code on the screen"
        name="code"
        required
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        maxLength={20}
        className="min-h-12 font-semibold tracking-widest uppercase"
      />
      <Button type="submit" size="large">
        Join
      </Button>
    </form>
  );
}
