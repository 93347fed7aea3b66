import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { requireInstructor } from "@/app/_auth/instructor";
import { Editor } from "@/app/_games/editors";
import type { PageParams } from "@/app/_ui/page/params";
import { findOwn } from "@/lib/scenarios/own";
import { runtime } from "@/lib/server/runtime";

export const metadata: Metadata = { title: "Editor" };

export default async function EditorPage({ params }: PageParams<"scenario">): Promise<ReactNode> {
  const own = await findOwn(runtime().db, await requireInstructor(), (await params).scenario);
  return <Editor {...(own ?? redirect("/library"))} />;
}
