import type { Metadata } from "next";
import Link from "next/link";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { CredentialsForm } from "@/app/_auth/credentials-form";
import { signedInInstructor } from "@/app/_auth/instructor";
import { Doorway } from "@/app/_ui/doorway";
import { hasAccount } from "@/lib/auth/accounts";
import { runtime } from "@/lib/runtime/current";

export const metadata: Metadata = { title: "Sign in" };

export default async function SignInPage(): Promise<ReactNode> {
  if (!(await hasAccount(runtime().db))) redirect("/");
  if (await signedInInstructor()) redirect("/sessions");
  return (
    <Doorway
      title="Instructor sign-in"
      footer={
        <Link href="/" className="font-medium text-accent underline underline-offset-4">
          Students join with a code
        </Link>
      }
    >
      <CredentialsForm submitLabel="Sign in" />
    </Doorway>
  );
}
