import { z } from "zod";
import { LONGEST_NAME, LONGEST_TITLE } from "./limits";
import { isVisible, oneLine } from "./names";

function lineSchema(what: string, longest: number): z.ZodType<string, string> {
  return z
    .string()
    .max(longest, `A ${what} can have ${longest} characters at most.`)
    .transform(oneLine)
    .refine(isVisible, `Type a ${what}.`);
}

export const nameSchema = lineSchema("name", LONGEST_NAME);
export const titleSchema = lineSchema("title", LONGEST_TITLE);
