import { ArrowLeft } from "lucide-react";
import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { requireInstructor } from "@/app/_auth/instructor";
import { ButtonLink } from "@/app/_ui/controls/button-link";
import type { PageParams } from "@/app/_ui/page/params";
import { RoleSheet } from "@/app/_ui/role-sheet";
import { caseSchema } from "@/lib/cases/schema";
import { findComplete } from "@/lib/scenarios/own";
import { runtime } from "@/lib/server/runtime";
import { PrintButton } from "./print-button";

export const metadata: Metadata = { title: "Briefs" };

export default async function BriefsPage({ params }: PageParams<"scenario">): Promise<ReactNode> {
  const found = await findComplete(
    runtime().db,
    await requireInstructor(),
    (await params).scenario,
  );
  const scenario = caseSchema.safeParse(found?.scenario).data ?? redirect("/library");
  return (
    <>
      <style>{"@page { margin: 14mm 16mm } @media print { body { background: none } }"}</style>
      <header className="flex h-13 items-center justify-between px-2 print:hidden">
        <ButtonLink href="/library" tone="quiet">
          <ArrowLeft />
          Library
        </ButtonLink>
        <PrintButton />
      </header>
      <main className="mx-auto max-w-3xl px-4 print:max-w-none print:px-0">
        <div className="my-4 print:hidden">
          <h1 className="text-3xl wrap-anywhere">Briefs for {scenario.title}</h1>
          <p className="mt-2 text-soft">
            Each role starts a new page. Print on one side only, or two roles will share a sheet.
          </p>
        </div>
        {scenario.roles.map((role) => (
          <div
            key={role.id}
            className="not-last:break-after-page not-print:mb-6 not-print:rounded-xl not-print:border not-print:bg-card not-print:p-6"
          >
            <RoleSheet scenario={scenario} role={role} />
          </div>
        ))}
      </main>
    </>
  );
}
