// Calls server actions over HTTP, as a browser does.

import { readFileSync } from "node:fs";
import type { OutgoingHttpHeaders } from "node:http";
import { projectPath } from "@/lib/db/project-path.js";
import type { Result } from "@/lib/engine/result";
import { ask } from "./http";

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

export function postAction(
  page: string,
  name: string,
  args: unknown[],
  headers: OutgoingHttpHeaders,
) {
  ids ??= new Map(builtActions().map(({ id, name }) => [name, id]));
  const all = { "next-action": ids.get(name)!, origin: new URL(page).origin, ...headers };
  return ask(page, { method: "POST", headers: all, timeout: 30_000 }, JSON.stringify(args));
}

/** What the action returned, if that was a result. */
export function resultIn(answer: { text: string }) {
  const line = /^1:(\{"ok".*)$/m.exec(answer.text);
  return line && (JSON.parse(line[1]!) as Result<unknown>);
}

/** Throws when no result comes. */
export async function callAction(page: string, cookie: string, name: string, ...args: unknown[]) {
  const answer = await postAction(page, name, args, { cookie });
  const result = resultIn(answer);
  if (!result) throw new Error(`${name} was answered with ${answer.status}.`);
  return result;
}
