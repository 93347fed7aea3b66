import type { SignOnRefusal } from "@/lib/auth/sign-on";

export const SHUT_OUT = "This app’s owner has shut your account out. They can let you back in.";

/** Keyed by our own refusal codes, and by next-auth's code for a provider that does not answer. */
const PROBLEMS = new Map<unknown, string>(
  Object.entries({
    NotLinked:
      "That university login is not linked to an account here. Sign in with your password and link it under Account, or open the link in your invitation. Students need only their class’s code.",
    Unverified:
      "Your university marks that login’s e-mail address as unverified, so it cannot be used here. Use your password.",
    ShutOut: SHUT_OUT,
    LinkedToAnother: "That university login is linked to another account here.",
    OAuthSignin: "Your university’s sign-on cannot be reached. Try again, or use your password.",
  } satisfies Record<SignOnRefusal | "OAuthSignin", string>),
);

const FAILED =
  "The sign-on was cancelled, or did not finish. Try again, or use your password. If it goes on, the app’s log has the cause.";

/** Turns the `error` parameter of a failed sign-on into a sentence. */
export function signOnProblem(error: unknown): string | null {
  return error === undefined ? null : (PROBLEMS.get(error) ?? FAILED);
}
