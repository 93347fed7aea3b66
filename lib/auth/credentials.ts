import { z } from "zod";

export const SHORTEST_PASSWORD = 8;
const LONGEST_PASSWORD = 200;

export const credentialsSchema = z.object({
  email: z
    .string()
    .trim()
    .toLowerCase()
    .max(254)
    .pipe(
      z.email({
        pattern: z.regexes.html5Email,
        error: "That does not look like an e-mail address.",
      }),
    ),
  password: z
    .string()
    .min(SHORTEST_PASSWORD, `Use a password of at least ${SHORTEST_PASSWORD} characters.`)
    .max(LONGEST_PASSWORD, `A password can have ${LONGEST_PASSWORD} characters at most.`),
});

export type Credentials = z.infer<typeof credentialsSchema>;
