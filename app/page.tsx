import { Link } from "@/app/_ui/controls/link";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { hasAccount } from "@/lib/auth/accounts";
import { runtime } from "@/lib/server/runtime";
import { signedInInstructor } from "./_auth/instructor";
import { sessionWithCode } from "./_auth/participant";
import { Button } from "@/app/_ui/controls/button";
import { EntryPage } from "@/app/_ui/page/entry-page";
import { CodeField, Problem } from "@/app/_ui/controls/fields";
import type { PageParams } from "@/app/_ui/page/params";

export default async function FrontPage({ searchParams }: PageParams): Promise<ReactNode> {
  if (!(await hasAccount(runtime().db))) {
    return (
      <EntryPage
        title="Nearly ready"
        lead="This Corner Office has no instructor yet."
        footer="Are you a student? Your instructor will give you a code."
      >
        <p className="text-center">
          If you started it, start it again, and the page that makes your account opens. The window
          of text that it runs in also shows the link.
        </p>
      </EntryPage>
    );
  }

  const { code } = await searchParams;
  const session = await sessionWithCode(code);
  if (session) redirect(`/play/${session.row.code}`);
  return (
    <EntryPage
      title="Join your class"
      footer={
        <Link href="/sessions" className="font-medium text-accent underline underline-offset-4">
          {(await signedInInstructor()) ? "Go to your sessions" : "Instructor sign-in"}
        </Link>
      }
    >
      <form className="flex flex-col gap-4">
        <CodeField label="Code" name="code" defaultValue={code} />
        <Problem>
          {code !== undefined && "No session has that code. Check it against the screen."}
        </Problem>
        <Button type="submit" tone="primary" size="large">
          Continue
        </Button>
      </form>
    </EntryPage>
  );
}
