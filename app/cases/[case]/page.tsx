import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { requireInstructor } from "@/app/_auth/instructor";
import type { PageParams } from "@/app/_ui/page/params";
import { ownCase } from "@/lib/scenarios/cases";
import { runtime } from "@/lib/server/runtime";
import { EditorPage } from "./editor";

export const metadata: Metadata = { title: "Edit a case" };

export default async function CasePage({ params }: PageParams<"case">): Promise<ReactNode> {
  const own = await ownCase(runtime().db, await requireInstructor(), (await params).case);
  return <EditorPage {...(own ?? redirect("/cases"))} />;
}
