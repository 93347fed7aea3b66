// Calls server actions over HTTP, as a browser does.

import { readFileSync } from "node:fs";
import { projectPath } from "@/lib/db/project-path.js";
import type { Result } from "@/lib/engine/result";

export interface BuiltAction {
  id: string;
  name: string;
  file: string;
}

/** Every server action in the production build. */
export function builtActions(): BuiltAction[] {
  const manifest = readFileSync(projectPath(".next/server/server-reference-manifest.json"), "utf8");
  return Object.entries<{ exportedName: string; filename: string }>(JSON.parse(manifest).node).map(
    ([id, { exportedName, filename }]) => ({ id, name: exportedName, file: filename }),
  );
}

let ids: Map<string, string> | undefined;

/** Throws when no answer comes. */
export async function callAction(page: string, cookie: string, name: string, ...args: unknown[]) {
  ids ??= new Map(builtActions().map(({ id, name }) => [name, id]));
  const response = await fetch(page, {
    method: "POST",
    headers: { cookie, "next-action": ids.get(name)!, origin: new URL(page).origin },
    body: JSON.stringify(args),
    signal: AbortSignal.timeout(6000),
  });
  const answer = /^1:(\{"ok".*)$/m.exec(await response.text());
  if (!answer) throw new Error(`${name} was answered with ${response.status}.`);
  return JSON.parse(answer[1]!) as Result<unknown>;
}
