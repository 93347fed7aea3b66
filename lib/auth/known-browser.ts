// The mark that a browser is given when it signs in to an account. It signs nobody in: it only
// earns the browser an allowance of wrong passwords that nobody else can use up.

import { createHmac, timingSafeEqual } from "node:crypto";
import { nanoid } from "nanoid";

function signed(secret: string, text: string): string {
  return createHmac("sha256", secret).update(`known browser ${text}`).digest("base64url");
}

/** One for each account, since several people may use a lectern's computer. */
export function markName(secret: string, email: string): string {
  return `known-${signed(secret, email).slice(0, 8)}`;
}

export function newMark(secret: string, email: string, id = nanoid()): string {
  return `${id}.${signed(secret, `${email} ${id}`)}`;
}

export function isMark(secret: string, email: string, mark: string): boolean {
  const given = Buffer.from(mark);
  const real = Buffer.from(newMark(secret, email, mark.split(".")[0]));
  return given.length === real.length && timingSafeEqual(given, real);
}
