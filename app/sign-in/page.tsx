import type { Metadata } from "next";
import { Link } from "@/app/_ui/controls/link";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { CredentialsForm } from "@/app/_auth/credentials-form";
import { devicesSession, isInTheClear } from "@/app/_auth/device";
import { currentSignOn, signedInInstructor } from "@/app/_auth/instructor";
import { SignOnButton } from "@/app/_auth/sign-on-button";
import { signOnProblem } from "@/app/_auth/sign-on-problems";
import { EntryPage, ContinueLink } from "@/app/_ui/page/entry-page";
import { Problem } from "@/app/_ui/controls/fields";
import { hasAccount } from "@/lib/auth/accounts";
import { runtime } from "@/lib/server/runtime";
import type { PageParams } from "@/app/_ui/page/params";

export const metadata: Metadata = { title: "Sign in" };

export default async function SignInPage({ searchParams }: PageParams): Promise<ReactNode> {
  if (!(await hasAccount(runtime().db))) redirect("/");
  const { error, invitation } = await searchParams;
  const invited = typeof invitation === "string" && /^[\w-]+$/.test(invitation);
  const next = invited ? `/invitation/${invitation}?returning` : "/sessions";
  const signOn = currentSignOn();
  const problem = signOn && signOnProblem(error);
  if (await signedInInstructor()) redirect(problem ? "/account?error" : next);
  const [inTheClear, paired] = [await isInTheClear(), await devicesSession()];
  const pairing = !invited && (inTheClear || paired);
  const form = (
    <CredentialsForm submitLabel="Sign in" secondary={!!signOn || !!pairing} next={next} />
  );
  return (
    <EntryPage
      title="Instructor sign-in"
      lead={
        pairing &&
        (paired
          ? "This device is paired with one session. Anything else needs the computer on which you signed in."
          : "Is this your second device? Pair it from the computer on which you are signed in.")
      }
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
      {problem && (
        <div className="mb-4">
          <Problem>{problem}</Problem>
        </div>
      )}
      {signOn && <SignOnButton name={signOn.name} next={next} />}
      {pairing ? (
        <>
          <ContinueLink href="/pair">
            {paired ? "Back to the session" : "Pair this device"}
          </ContinueLink>
          <details className="mt-4">
            <summary className="py-2 text-center text-sm text-soft">
              I have no other computer here
            </summary>
            {inTheClear && (
              <p className="mb-4 rounded-lg bg-call px-3 py-2 text-sm">
                This connection is not encrypted. Others on this network could read your password.
              </p>
            )}
            {form}
          </details>
        </>
      ) : (
        form
      )}
    </EntryPage>
  );
}
