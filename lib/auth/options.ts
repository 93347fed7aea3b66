import type { AuthOptions } from "next-auth";
import Credentials from "next-auth/providers/credentials";
import type { Database } from "@/lib/db/database";
import { instructorWith } from "./accounts";
import { credentialsSchema } from "./credentials";

declare module "next-auth" {
  interface Session {
    instructorId?: string;
  }
}

export function authOptions(db: Database, secret: string): AuthOptions {
  return {
    secret,
    session: { strategy: "jwt" },
    pages: { signIn: "/sign-in", error: "/sign-in" },
    providers: [
      Credentials({
        credentials: { email: {}, password: {} },
        async authorize(typed) {
          const credentials = credentialsSchema.safeParse(typed);
          return credentials.success ? instructorWith(db, credentials.data) : null;
        },
      }),
    ],
    callbacks: { session: ({ session, token }) => ({ ...session, instructorId: token.sub }) },
    // A cookie left by another data folder on this address cannot be read, and means "signed out".
    logger: {
      error: (code, details) => code !== "JWT_SESSION_ERROR" && console.error(code, details),
    },
  };
}
