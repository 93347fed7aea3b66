import { ArrowLeft } from "lucide-react";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { currentSignOn, requireInstructor, signedInOwner } from "@/app/_auth/instructor";
import { signOnProblem } from "@/app/_auth/sign-on-problems";
import { ButtonLink } from "@/app/_ui/controls/button-link";
import { Skyline } from "@/app/_ui/page/skyline";
import { SignOut } from "@/app/sessions/sign-out";
import { listAccounts } from "@/lib/auth/accounts";
import { SHORTEST_PASSWORD } from "@/lib/auth/credentials";
import { openInvitations } from "@/lib/auth/invitations";
import { formatDate } from "@/lib/engine/dates";
import { runtime } from "@/lib/server/runtime";
import { timeZoneOf } from "@/lib/sessions/time-zone";
import type { PageParams } from "@/app/_ui/page/params";
import { BackupCard } from "./backup-card";
import { Colleagues, type Colleague } from "./colleagues";
import { LinkLogin } from "./link-login";
import { PasswordForm } from "./password-form";

export const metadata: Metadata = { title: "Account" };

export default async function AccountPage({ searchParams }: PageParams): Promise<ReactNode> {
  const id = await requireInstructor();
  const { email, passwordHash, issuer } = await runtime().db.instructor.findUniqueOrThrow({
    where: { id },
  });
  const signOn = currentSignOn();
  const refusal = signOnProblem((await searchParams).error);
  return (
    <div className="flex min-h-dvh flex-col">
      <header className="flex h-13 items-center justify-between px-4">
        <ButtonLink href="/sessions" tone="quiet">
          <ArrowLeft />
          Your sessions
        </ButtonLink>
        <SignOut />
      </header>
      <main className="mx-auto flex w-full max-w-3xl flex-1 flex-col gap-4 px-4 py-6">
        <div>
          <h1 className="text-3xl">Account</h1>
          <p className="wrap-anywhere text-soft">{`Signed in as ${email}`}</p>
        </div>
        <section className="panel p-5">
          <h2 className="mb-3 text-xl">Password</h2>
          {passwordHash === null ? (
            <p className="text-soft">You sign in through your university, and have none here.</p>
          ) : (
            <PasswordForm email={email} shortest={SHORTEST_PASSWORD} />
          )}
          {signOn && (
            <LinkLogin
              name={signOn.name}
              linked={issuer?.replace(/\/$/, "") === signOn.issuer}
              refusal={refusal}
            />
          )}
        </section>
        {(await signedInOwner()) && (
          <>
            <Colleagues colleagues={await colleagues(id)} />
            <BackupCard />
          </>
        )}
      </main>
      <Skyline />
    </div>
  );
}

async function colleagues(ownerId: string): Promise<Colleague[]> {
  const { db } = runtime();
  const timeZone = await timeZoneOf(db, ownerId);
  const day = (date: Date): string => formatDate(date, "date", timeZone);
  const accounts = (await listAccounts(db)).map(
    ({ id, email, createdAt, shutOut }, index): Colleague => ({
      id,
      email,
      standing: index === 0 ? "owner" : shutOut ? "shut out" : "instructor",
      note: shutOut ? "Shut out. Their sessions are kept." : `Since ${day(createdAt)}`,
    }),
  );
  const invited = (await openInvitations(db)).map(
    ({ id, email, inviter, sessionId, expiresAt }): Colleague => ({
      id,
      email,
      standing: "invited",
      note: `${sessionId ? `To assist ${inviter.email}. ` : ""}Open until ${day(expiresAt)}`,
    }),
  );
  return [...invited, ...accounts];
}
