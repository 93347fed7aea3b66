import type { ZodType } from "zod";
import { accept, refuse, type Result } from "@/lib/engine/result";

/** What a browser sent, or a refusal in the schema's own words. */
export function parse<Value>(schema: ZodType<Value>, sent: unknown): Result<Value> {
  const parsed = schema.safeParse(sent, {
    error: () => "That request was not understood. Reload the page.",
  });
  if (!parsed.success) return refuse(parsed.error.issues[0]?.message ?? "");
  return isStorable(parsed.data)
    ? accept(parsed.data)
    : refuse("That holds a character which cannot be stored. Type it again.");
}

/** Postgres takes no NUL, and no half of a surrogate pair. */
function isStorable(value: unknown): boolean {
  if (typeof value === "string") return !/[\0\p{Surrogate}]/u.test(value);
  return (
    typeof value !== "object" ||
    Object.entries(value ?? {})
      .flat()
      .every(isStorable)
  );
}

/** The secret in a one-time link. Anything else is read as a wrong one. */
export function tokenIn(sent: unknown): string {
  return typeof sent === "string" && /^[\w-]{1,100}$/.test(sent) ? sent : "wrong";
}
