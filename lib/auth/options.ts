import type { AuthOptions } from "next-auth";
import Credentials from "next-auth/providers/credentials";
import type { Database } from "@/lib/db/database";
import { log } from "@/lib/log";
import { instructorWith, type Pass } from "./accounts";
import { credentialsSchema } from "./credentials";
import { limitGuesses, MUST_WAIT } from "./guesses";
import { isMark, markName, newMark } from "./known-browser";
import { admit, linkedAccount, signOnProvider, type Visitor } from "./sign-on";
import type { SignOn } from "./sign-on-settings";

declare module "next-auth" {
  interface Session {
    pass?: Pass;
  }
}

/** The cookies of the browser that is asking. */
export interface CookieJar {
  get(name: string): { value: string } | undefined;
  set(name: string, value: string, reach: { path: string; maxAge: number }): unknown;
}

const MARK_COOKIE = { path: "/api/auth", maxAge: 365 * 24 * 60 * 60 };

export function authOptions(
  db: Database,
  secret: string,
  signOn: SignOn | null,
  jar: CookieJar,
): AuthOptions {
  const byPassword = Credentials({
    credentials: { email: {}, password: {} },
    async authorize(typed, { body }) {
      const credentials = credentialsSchema.safeParse(typed).data;
      if (!credentials) return null;
      const { email } = credentials;
      const mark = jar.get(markName(secret, email))?.value ?? "";
      const known = isMark(secret, email, mark);
      // Every browser has a CSRF token of its own, which next-auth has checked by now.
      const browser = known ? mark : String(body?.csrfToken);
      const pass = await limitGuesses(db, { email, browser, known }, () =>
        instructorWith(db, credentials),
      );
      if (pass === MUST_WAIT) throw new Error(MUST_WAIT);
      if (pass) jar.set(markName(secret, email), newMark(secret, email), MARK_COOKIE);
      return pass;
    },
  });

  return {
    secret,
    session: { strategy: "jwt" },
    pages: { signIn: "/sign-in", error: "/sign-in" },
    providers: signOn ? [byPassword, signOnProvider(signOn)] : [byPassword],
    callbacks: {
      async signIn({ profile }) {
        const refusal = profile && (await admit(db, profile as Visitor, invitationToken(jar)));
        return refusal ? `/sign-in?error=${refusal}` : true;
      },
      async jwt({ token, account, user, profile }) {
        if (!account) return token;
        const pass = profile ? await linkedAccount(db, profile as Visitor) : (user as Pass);
        return { sub: pass?.id, generation: pass?.generation };
      },
      session: ({ session: { expires }, token: { sub, generation = 0 } }) => ({
        expires,
        pass: sub ? { id: sub, generation: Number(generation) } : undefined,
      }),
    },
    // A cookie left by another data folder on this address cannot be read, and means "signed out".
    logger: {
      error(code, details) {
        const error = details instanceof Error ? details : details.error;
        if (code !== "JWT_SESSION_ERROR") log.error({ error, step: code }, "A sign-in failed.");
      },
    },
  };
}

/** A sign-on begun at an invitation's page is to return there, and next-auth remembers where. */
function invitationToken(jar: CookieJar): string | null {
  const returnTo = jar.get("__Secure-next-auth.callback-url") ?? jar.get("next-auth.callback-url");
  return /\/invitation\/([\w-]+)/.exec(returnTo?.value ?? "")?.[1] ?? null;
}
