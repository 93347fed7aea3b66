import type { ZodType } from "zod";
import { accept, refuse, type Result } from "@/lib/engine/result";

/** What a browser sent, or a refusal in the schema's own words. */
export function parse<Value>(schema: ZodType<Value>, sent: unknown): Result<Value> {
  const parsed = schema.safeParse(sent, {
    error: () => "That request was not understood. Reload the page.",
  });
  return parsed.success ? accept(parsed.data) : refuse(parsed.error.issues[0]?.message ?? "");
}
