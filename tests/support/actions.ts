// Calls server actions over HTTP, as a browser does.

import { readFileSync } from "node:fs";
import type { OutgoingHttpHeaders } from "node:http";
import { projectPath } from "@/lib/db/project-path.js";
import type { Result } from "@/lib/engine/result";
import { ask } from "./http";

let actions: Map<string, { id: string; page: string }> | undefined;

const built = (file: string) => JSON.parse(readFileSync(projectPath(".next/server", file), "utf8"));

/** Every server action in the production build by its name, with a page that has it. */
export function builtActions() {
  if (actions) return actions;
  const all = Object.entries<{ exportedName: string; workers: object }>(
    built("server-reference-manifest.json").node,
  );
  actions = new Map(
    all.map(([id, { exportedName, workers }]) => {
      const page = Object.keys(workers)[0]!.replace(/^app|\/page$/g, "");
      return [exportedName, { id, page }];
    }),
  );
  if (actions.size < all.length) throw new Error("Two server actions have the same name.");
  return actions;
}

/** A new build gives every action another id. */
export function forgetBuiltActions() {
  actions = undefined;
}

/** Every page and route in the production build, such as `/play/[code]/stream`. */
export function builtRoutes() {
  return Object.keys(built("app-paths-manifest.json"))
    .map((file) => file.replace(/\/(page|route)$/, "") || "/")
    .filter((route) => !route.startsWith("/_"));
}

export function postAction(
  page: string,
  name: string,
  args: unknown[],
  headers: OutgoingHttpHeaders,
) {
  const all = {
    "next-action": builtActions().get(name)!.id,
    origin: new URL(page).origin,
    ...headers,
  };
  return ask(page, { method: "POST", headers: all, timeout: 30_000 }, JSON.stringify(args));
}

/** What the action returned, if that was a result. */
export function resultIn(answer: { text: string }) {
  // A long text is sent first, by its length, with no line break after it.
  const line = /1:(\{"ok".*)$/m.exec(answer.text);
  return line && (JSON.parse(line[1]!) as Result<unknown>);
}

/** Throws when no result comes. */
export async function callAction(page: string, cookie: string, name: string, ...args: unknown[]) {
  const answer = await postAction(page, name, args, { cookie });
  const result = resultIn(answer);
  if (!result) throw new Error(`${name} was answered with ${answer.status}.`);
  return result;
}
