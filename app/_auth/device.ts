import { headers } from "next/headers";
import { userAgent } from "next/server";
import { pairedSession } from "@/lib/auth/pairing";
import { runtime } from "@/lib/server/runtime";
import { cookieJar } from "./cookie-jar";
import { askersAddress } from "./participant";

const COOKIE = "paired-device";
/** The cookie outlasts any pairing, since it is the server that ends one. */
const REACH = { path: "/", maxAge: 2 * 24 * 60 * 60 };

export async function deviceToken(): Promise<string | undefined> {
  return (await cookieJar()).get(COOKIE)?.value;
}

export async function keepDeviceToken(token: string): Promise<void> {
  (await cookieJar()).set(COOKIE, token, REACH);
}

/** The id of the session with which this device is paired. */
export async function devicesSession(): Promise<string | null> {
  const token = await deviceToken();
  return token ? pairedSession(runtime().db, token) : null;
}

/** A rough name for the device, which is enough to tell a phone from the classroom's computer. */
export async function deviceKind(): Promise<string> {
  const { browser, os } = userAgent({ headers: await headers() });
  return [browser.name, os.name].filter(Boolean).join(" on ").slice(0, 60) || "A device";
}

/** Whether what is typed here crosses a network unencrypted. */
export async function isInTheClear(): Promise<boolean> {
  const secure = (await headers()).get("x-forwarded-proto") === "https";
  return !secure && !/^(::1$|(::ffff:)?127\.)/.test(await askersAddress());
}
