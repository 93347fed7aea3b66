import type { Metadata } from "next";
import type { ReactNode } from "react";
import { CredentialsForm } from "@/app/_auth/credentials-form";
import { EntryPage, ContinueLink } from "@/app/_ui/page/entry-page";
import { hasAccount, isSetupToken } from "@/lib/auth/accounts";
import { SHORTEST_PASSWORD } from "@/lib/auth/credentials";
import { runtime } from "@/lib/server/runtime";
import type { PageParams } from "@/app/_ui/page/params";
import { register } from "./actions";

export const metadata: Metadata = { title: "Make your account" };

export default async function SetupPage({ params }: PageParams<"token">): Promise<ReactNode> {
  const { token } = await params;
  const { db } = runtime();
  if (await isSetupToken(db, token)) {
    return (
      <EntryPage
        title="Make your account"
        lead="It is kept with this app’s data. No e-mail is ever sent."
      >
        <CredentialsForm
          submitLabel="Make account"
          passwordHint={`At least ${SHORTEST_PASSWORD} characters.`}
          register={register.bind(null, token)}
        />
      </EntryPage>
    );
  }
  if (!(await hasAccount(db))) {
    return (
      <EntryPage
        title="This link is incomplete"
        lead="Copy the whole of it from the window that the app runs in."
      />
    );
  }
  return (
    <EntryPage title="This link has been used" lead="The first account is already made.">
      <ContinueLink href="/sign-in">Sign in</ContinueLink>
    </EntryPage>
  );
}
