import { signIn } from "next-auth/react";
import type { Credentials } from "@/lib/auth/credentials";
import type { MUST_WAIT } from "@/lib/auth/wrong-passwords";
import { DONE, refuse, type Result } from "@/lib/engine/result";
import { SHUT_OUT } from "./sign-on-problems";

const WAIT: typeof MUST_WAIT = "must-wait";

export async function signInWith(credentials: Credentials): Promise<Result> {
  const result = await signIn("credentials", { ...credentials, redirect: false });
  if (result?.ok) return DONE;
  if (result?.error === "CredentialsSignin") {
    return refuse("That e-mail address and password do not match.");
  }
  if (result?.error === "ShutOut") return refuse(SHUT_OUT);
  return refuse(
    result?.error === WAIT
      ? "Too many wrong passwords have been tried. Wait five minutes, or use a browser in which you have signed in before."
      : "The app could not check your password. Try again.",
  );
}
