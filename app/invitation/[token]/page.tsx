import type { Metadata } from "next";
import { Link } from "@/app/_ui/controls/link";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { CredentialsForm } from "@/app/_auth/credentials-form";
import { currentSignOn, signedInInstructor } from "@/app/_auth/instructor";
import { SignOnButton } from "@/app/_auth/sign-on-button";
import { Button } from "@/app/_ui/controls/button";
import { EntryPage, ContinueLink } from "@/app/_ui/page/entry-page";
import { SHORTEST_PASSWORD } from "@/lib/auth/credentials";
import { INVITATION_DAYS, invitationWith } from "@/lib/auth/invitations";
import { runtime } from "@/lib/server/runtime";
import type { PageParams } from "@/app/_ui/page/params";
import { acceptAsNew, acceptSignedIn } from "./actions";

export const metadata: Metadata = { title: "Your invitation" };

export default async function InvitationPage({
  params,
  searchParams,
}: PageParams<"token">): Promise<ReactNode> {
  const { token } = await params;
  const { db } = runtime();
  const invitation = await invitationWith(db, token);
  const instructorId = await signedInInstructor();
  const onward = (
    <ContinueLink href="/sessions">{instructorId ? "Go to your sessions" : "Sign in"}</ContinueLink>
  );

  if (!invitation) {
    // The university's sign-on has just used this invitation.
    if (instructorId && "returning" in (await searchParams)) redirect("/sessions");
    return (
      <EntryPage
        title="This invitation is no longer open"
        lead={`It has been used or withdrawn, or is more than ${INVITATION_DAYS} days old. If you have no account yet, ask for another.`}
      >
        {onward}
      </EntryPage>
    );
  }

  const { email, inviter, inviterId, sessionId } = invitation;
  const lead = `${inviter.email} invites you to ${sessionId ? "assist with a session" : "teach with Corner Office"}.`;
  if (instructorId && (instructorId === inviterId || !sessionId)) {
    return (
      <EntryPage
        title="You have an account"
        lead={`This link is for ${email}, and is still unused.`}
      >
        {onward}
      </EntryPage>
    );
  }
  if (instructorId) {
    const account = await db.instructor.findUniqueOrThrow({ where: { id: instructorId } });
    return (
      <EntryPage
        title="You’re invited"
        lead={lead}
        footer={`You are signed in as ${account.email}.`}
      >
        <form action={acceptSignedIn.bind(null, token)}>
          <Button type="submit" tone="primary" size="large" className="w-full">
            Accept
          </Button>
        </form>
      </EntryPage>
    );
  }

  const signOn = currentSignOn();
  return (
    <EntryPage
      title="You’re invited"
      lead={lead}
      footer={
        <Link
          href={`/sign-in?invitation=${token}`}
          className="font-medium text-accent underline underline-offset-4"
        >
          I have an account already
        </Link>
      }
    >
      {signOn && <SignOnButton name={signOn.name} next={`/invitation/${token}?returning`} />}
      <CredentialsForm
        submitLabel="Make account"
        email={email}
        passwordHint={`Choose one of at least ${SHORTEST_PASSWORD} characters.`}
        secondary={!!signOn}
        register={acceptAsNew.bind(null, token)}
      />
    </EntryPage>
  );
}
