// Whom a university's sign-on lets in. Students have logins there too, so a login alone is not enough.
// Nor is an e-mail address: some providers let people choose theirs, and old ones go to new people.

import type { OAuthConfig } from "next-auth/providers/oauth";
import type { Database } from "@/lib/db/database";
import { isDuplicate } from "@/lib/db/errors";
import type { Instructor } from "@/lib/db/generated/client";
import { acceptAs, invitationWith, makeInvitedAccount } from "./invitations";
import type { SignOn } from "./sign-on-settings";

/** What a provider's ID token says of someone. */
export interface Visitor {
  iss: string;
  sub: string;
  /** Microsoft's mark of whether the address's domain is verified. */
  xms_edov?: unknown;
}

export type SignOnRefusal = "NotLinked" | "Unverified" | "ShutOut" | "LinkedToAnother";

export function signOnProvider({ issuer, ...client }: SignOn): OAuthConfig<Visitor> {
  return {
    ...client,
    id: "university",
    type: "oauth",
    wellKnown: `${issuer}/.well-known/openid-configuration`,
    // Microsoft marks an address as unverified only when the address is asked for.
    authorization: { params: { scope: "openid email" } },
    idToken: true,
    checks: ["pkce", "state", "nonce"],
    httpOptions: { timeout: 10_000 },
    profile: ({ sub }) => ({ id: sub }),
  };
}

type Login = { issuer: string; subject: string };

const loginOf = ({ iss, sub }: Visitor): Login => ({ issuer: iss, subject: sub });

/** Providers send this claim as a boolean, a number or text. */
const isUnverified = ({ xms_edov }: Visitor): boolean => /^(false|0)$/i.test(String(xms_edov));

export function linkedAccount(db: Database, visitor: Visitor): Promise<Instructor | null> {
  return db.instructor.findUnique({ where: { issuer_subject: loginOf(visitor) } });
}

/**
 * Says why the visitor may not come in, if they may not.
 * @param token Of the invitation from whose page they set out, if they did.
 */
export async function admit(
  db: Database,
  visitor: Visitor,
  token: string | null,
): Promise<SignOnRefusal | null> {
  if (isUnverified(visitor)) return "Unverified";
  const invitation = token ? await invitationWith(db, token) : null;
  const account = await linkedAccount(db, visitor);
  if (!account) {
    const made = invitation && (await makeInvitedAccount(db, invitation, loginOf(visitor)));
    return made?.ok ? null : "NotLinked";
  }
  if (account.shutOut) return "ShutOut";
  // An inviter who tries their own link must not use it up.
  if (invitation?.inviterId !== account.id) await acceptAs(db, invitation, account.id);
  return null;
}

/** For an instructor who is signed in. It takes the place of any login that they had linked. */
export async function linkLogin(
  db: Database,
  id: string,
  visitor: Visitor,
): Promise<SignOnRefusal | null> {
  if (isUnverified(visitor)) return "Unverified";
  try {
    await db.instructor.update({ where: { id }, data: loginOf(visitor) });
    return null;
  } catch (error) {
    if (!isDuplicate(error)) throw error;
    return "LinkedToAnother";
  }
}
