import type { Metadata } from "next";
import Link from "next/link";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { CredentialsForm } from "@/app/_auth/credentials-form";
import { currentSignOn, signedInInstructor } from "@/app/_auth/instructor";
import { SignOnButton } from "@/app/_auth/sign-on-button";
import { Doorway } from "@/app/_ui/doorway";
import { Problem } from "@/app/_ui/fields";
import { hasAccount } from "@/lib/auth/accounts";
import type { SignOnRefusal } from "@/lib/auth/sign-on";
import { runtime } from "@/lib/runtime/current";

export const metadata: Metadata = { title: "Sign in" };

/** By our own refusals, and next-auth's word for a provider that does not answer. */
const PROBLEMS = new Map<unknown, string>(
  Object.entries({
    NotInvited:
      "Your university knows you, but you have no account or invitation here. Instructors can ask this app’s owner for one. Students need only their class’s code.",
    NoTrustedEmail:
      "Your university gave no verified e-mail address for you, so your account could not be found. Use your password, or the link in your invitation.",
    LinkedToAnother:
      "The account with your e-mail address belongs to another university login. Use that login, or your password.",
    OAuthSignin: "Your university’s sign-on cannot be reached. Try again, or use your password.",
  } satisfies Record<SignOnRefusal | "OAuthSignin", string>),
);

const FAILED =
  "The sign-on was cancelled, or did not finish. Try again, or use your password. If it goes on, the app’s log has the cause.";

export default async function SignInPage({
  searchParams,
}: {
  searchParams: Promise<{ error?: unknown; invitation?: unknown }>;
}): Promise<ReactNode> {
  if (!(await hasAccount(runtime().db))) redirect("/");
  const { error, invitation } = await searchParams;
  const invited = typeof invitation === "string" && /^[\w-]+$/.test(invitation);
  const next = invited ? `/invitation/${invitation}?returning` : "/sessions";
  if (await signedInInstructor()) redirect(next);
  const signOn = currentSignOn();
  return (
    <Doorway
      title="Instructor sign-in"
      footer={
        <>
          <Link href="/" className="font-medium text-accent underline underline-offset-4">
            Students join with a code
          </Link>
          <details className="mt-3">
            <summary>Forgot your password?</summary>
            Whoever runs this app can give you a new one, with the command{" "}
            <code className="whitespace-nowrap">corner-office reset-password</code>.
          </details>
        </>
      }
    >
      {signOn && error !== undefined && (
        <div className="mb-4">
          <Problem>{PROBLEMS.get(error) ?? FAILED}</Problem>
        </div>
      )}
      {signOn && <SignOnButton name={signOn.name} next={next} />}
      <CredentialsForm submitLabel="Sign in" secondary={!!signOn} next={next} />
    </Doorway>
  );
}
