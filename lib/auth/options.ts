import type { AuthOptions } from "next-auth";
import type { JWT } from "next-auth/jwt";
import Credentials from "next-auth/providers/credentials";
import type { Database } from "@/lib/db/database";
import { log } from "@/lib/log";
import { instructorWith, type Pass } from "./accounts";
import { credentialsSchema } from "./credentials";
import { limitGuesses, MUST_WAIT } from "./wrong-passwords";
import { isMark, markName, newMark } from "./known-browser";
import { hashOf } from "./secrets";
import { endSignIn, startSignIn } from "./sign-ins";
import { admit, linkedAccount, linkLogin, signOnProvider, type Visitor } from "./sign-on";
import type { SignOn } from "./sign-on-settings";

declare module "next-auth" {
  interface Session {
    /** The id of a sign-in, which may have ended. */
    signIn?: string;
  }
}

/** The cookies of the browser that is asking. */
export interface CookieJar {
  get(name: string): { value: string } | undefined;
  set(name: string, value: string, reach: { path: string; maxAge: number }): unknown;
}

/** The longest that browsers keep a cookie. It is the server that ends a sign-in. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;
const MARK_COOKIE = { path: "/api/auth", maxAge: 365 * 24 * 60 * 60 };

export function authOptions(
  db: Database,
  secret: string,
  signOn: SignOn | null,
  jar: CookieJar,
  signedIn: () => Promise<string | null>,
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
      if (!pass) return null;
      if (await db.instructor.count({ where: { email, shutOut: true } }))
        throw new Error("ShutOut");
      jar.set(markName(secret, email), newMark(secret, email), MARK_COOKIE);
      return pass;
    },
  });

  return {
    secret,
    session: { strategy: "jwt", maxAge: COOKIE_SECONDS },
    pages: { signIn: "/sign-in", error: "/sign-in" },
    providers: signOn ? [byPassword, signOnProvider(signOn)] : [byPassword],
    callbacks: {
      async signIn({ profile }) {
        if (!profile) return true;
        const visitor = profile as Visitor;
        const from = startingPage(jar);
        const linker = from.endsWith("/account") && (await signedIn());
        if (linker) {
          const refusal = await linkLogin(db, linker, visitor);
          // Returning an address ends next-auth's flow here, so the instructor keeps their current
          // sign-in.
          return refusal ? `/account?error=${refusal}` : "/account";
        }
        const refusal = await admit(db, visitor, /\/invitation\/([\w-]+)/.exec(from)?.[1] ?? null);
        return refusal ? `/sign-in?error=${refusal}` : true;
      },
      async jwt({ token, account, user, profile }) {
        if (!account) return token;
        const pass = profile ? await linkedAccount(db, profile as Visitor) : (user as Pass);
        return { signIn: pass && (await startSignIn(db, pass)) };
      },
      session: ({ session: { expires }, token }) => ({ expires, signIn: signInOf(token) }),
    },
    events: {
      async signOut({ token }) {
        const id = signInOf(token);
        if (id) await endSignIn(db, id);
      },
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

function signInOf({ signIn }: JWT): string | undefined {
  return typeof signIn === "string" ? hashOf(signIn) : undefined;
}

/** A sign-on begun at an invitation or the account page is to return there, so next-auth remembers it. */
function startingPage(jar: CookieJar): string {
  const returnTo = jar.get("__Secure-next-auth.callback-url") ?? jar.get("next-auth.callback-url");
  return returnTo?.value ?? "";
}
