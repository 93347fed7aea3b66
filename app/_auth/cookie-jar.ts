import { cookies, headers } from "next/headers";
import type { CookieJar } from "@/lib/auth/options";

/** A browser drops a Secure cookie that comes over plain http, which is all that a classroom has. */
export async function cookieJar(): Promise<CookieJar> {
  const jar = await cookies();
  const secure = (await headers()).get("x-forwarded-proto") === "https";
  return {
    get: (name) => jar.get(name),
    set: (name, value, reach) =>
      jar.set(name, value, { ...reach, httpOnly: true, sameSite: "lax", secure }),
  };
}
