import { z } from "zod";

export const SHORTEST_PASSWORD = 8;
const LONGEST_PASSWORD = 200;
const NOT_AN_ADDRESS = "That does not look like an e-mail address.";

/**
 * The address is checked before it is lower-cased, because some non-Latin capitals become Latin
 * letters.
 */
export const emailSchema = z
  .string()
  .trim()
  .max(254, NOT_AN_ADDRESS)
  .pipe(z.email({ pattern: z.regexes.html5Email, error: NOT_AN_ADDRESS }).toLowerCase());

const passwordSchema = z
  .string()
  .min(SHORTEST_PASSWORD, `Use a password of at least ${SHORTEST_PASSWORD} characters.`)
  .max(LONGEST_PASSWORD, `A password can have ${LONGEST_PASSWORD} characters at most.`);

export const credentialsSchema = z.object({ email: emailSchema, password: passwordSchema });

export type Credentials = z.infer<typeof credentialsSchema>;

export const passwordChangeSchema = z.object({
  current: z.string().max(LONGEST_PASSWORD, "That is not your current password."),
  password: passwordSchema,
});
