import { accept, refuse, type Result } from "@/lib/engine/result";

/** A university's single sign-on, by OpenID Connect. */
export interface SignOn {
  issuer: string;
  clientId: string;
  clientSecret: string;
  /** Ends the button's "Sign in with …". */
  name: string;
}

const NEEDED = ["OIDC_ISSUER", "OIDC_CLIENT_ID", "OIDC_CLIENT_SECRET"];
const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];
/** Microsoft's issuers for every organisation's logins, and those for anybody's personal one. */
const ANY_TENANT =
  /^\/+(common|organizations|consumers|%7Btenant(id)?%7D|9188040d-6c67-4c5b-b112-36a304b66dad)(\/|$)/i;

/** Null when none of its settings is given. */
export function readSignOn(env: Record<string, string | undefined>): Result<SignOn | null> {
  const read = (name: string): string => env[name]?.trim() ?? "";
  if (![...NEEDED, "OIDC_NAME"].some(read)) return accept(null);
  const missing = NEEDED.filter((name) => !read(name));
  if (missing.length > 0) {
    return refuse(
      `Single sign-on also needs ${missing.join(" and ")}. To do without it, unset every OIDC_ setting.`,
    );
  }
  // Universities hand out the address of the discovery document as often as the issuer's.
  const issuer = read("OIDC_ISSUER").replace(/\/(\.well-known\/openid-configuration)?$/, "");
  if (!isSafe(issuer)) {
    return refuse("Single sign-on needs an OIDC_ISSUER that begins with https://.");
  }
  if (ANY_TENANT.test(new URL(issuer).pathname)) {
    return refuse(
      "That OIDC_ISSUER vouches for people outside your university. Use the one with your own tenant's ID in it.",
    );
  }
  return accept({
    issuer,
    clientId: read("OIDC_CLIENT_ID"),
    clientSecret: read("OIDC_CLIENT_SECRET"),
    name: read("OIDC_NAME") || "your university",
  });
}

function isSafe(address: string): boolean {
  if (!URL.canParse(address)) return false;
  const { protocol, hostname } = new URL(address);
  return protocol === "https:" || (protocol === "http:" && LOOPBACK.includes(hostname));
}
