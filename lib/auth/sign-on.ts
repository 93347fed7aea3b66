// Whom a university's sign-on lets in. Students have logins there too, so a login alone is not enough.

import type { OAuthConfig } from "next-auth/providers/oauth";
import type { Database } from "@/lib/db/database";
import type { Pass } from "./accounts";
import { emailSchema } from "./credentials";
import { acceptAs, invitationWith, makeInvitedAccount, openInvitations } from "./invitations";
import type { SignOn } from "./sign-on-settings";

/** Someone for whom the provider has vouched. */
export interface Visitor {
  issuer: string;
  subject: string;
  /** Null unless it can be trusted. */
  email: string | null;
}

export type SignOnRefusal = "NotInvited" | "NoTrustedEmail" | "LinkedToAnother";

/** Many providers never say whether an address is verified, and some say it as text. */
export function trustedEmail(...claimSets: Record<string, unknown>[]): string | null {
  if (claimSets.some((claims) => String(claims.email_verified).toLowerCase() === "false")) {
    return null;
  }
  return emailSchema.safeParse(claimSets.find(({ email }) => email)?.email).data ?? null;
}

export function signOnProvider({ issuer, ...client }: SignOn): OAuthConfig<Visitor> {
  return {
    ...client,
    id: "university",
    type: "oauth",
    wellKnown: `${issuer}/.well-known/openid-configuration`,
    authorization: { params: { scope: "openid email" } },
    idToken: true,
    checks: ["pkce", "state", "nonce"],
    httpOptions: { timeout: 10_000 },
    userinfo: {
      // A provider may put the address in its ID token, or give it only when asked.
      async request({ client, tokens }) {
        const tokenSet = tokens as Exclude<Parameters<typeof client.userinfo>[0], string>;
        const claims = tokenSet.claims();
        const more = client.issuer.metadata.userinfo_endpoint
          ? await client.userinfo(tokenSet)
          : {};
        const visitor: Visitor = {
          issuer: claims.iss,
          subject: claims.sub,
          email: trustedEmail(claims, more),
        };
        return visitor as object;
      },
    },
    profile: ({ subject }) => ({ id: subject }),
  };
}

export function linkedAccount(db: Database, { issuer, subject }: Visitor): Promise<Pass | null> {
  return db.instructor.findUnique({
    where: { issuer_subject: { issuer, subject } },
    select: { id: true, generation: true },
  });
}

/**
 * Links the visitor to an account, or says why not.
 * @param token Of the invitation from whose page they set out, if they did.
 */
export async function admit(
  db: Database,
  visitor: Visitor,
  token: string | null,
): Promise<SignOnRefusal | null> {
  const { email, ...identity } = visitor;
  const byLink = token ? await invitationWith(db, token) : null;
  const byAddress = email ? await openInvitations(db, { email }) : [];
  const invitations = byLink ? [byLink, ...byAddress] : byAddress;

  if (!(await linkedAccount(db, visitor))) {
    if (email && (await db.instructor.count({ where: { email } }))) {
      // Universities give old addresses to new people, so a link is kept unless the provider changes.
      const { count } = await db.instructor.updateMany({
        where: { email, OR: [{ issuer: null }, { issuer: { not: identity.issuer } }] },
        data: identity,
      });
      if (count === 0) return "LinkedToAnother";
    } else if (invitations[0]) await makeInvitedAccount(db, invitations[0], identity);
  }

  const account = await linkedAccount(db, visitor);
  if (!account) return email ? "NotInvited" : "NoTrustedEmail";
  for (const invitation of invitations) {
    // An inviter who tries their own link must not use it up.
    if (invitation.inviterId !== account.id) await acceptAs(db, invitation, account.id);
  }
  return null;
}
