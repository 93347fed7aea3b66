import { ArrowLeft } from "lucide-react";
import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { requireInstructor } from "@/app/_auth/instructor";
import { ButtonLink } from "@/app/_ui/controls/button-link";
import type { PageParams } from "@/app/_ui/page/params";
import { playableCase } from "@/lib/scenarios/cases";
import { runtime } from "@/lib/server/runtime";
import { RoleSheet } from "../role-sheet";
import { PrintButton } from "./print-button";

export const metadata: Metadata = { title: "Briefs" };

export default async function BriefsPage({ params }: PageParams<"case">): Promise<ReactNode> {
  const found = await playableCase(runtime().db, await requireInstructor(), (await params).case);
  const scenario = found ?? redirect("/cases");
  return (
    <>
      <style>{"@page { margin: 14mm 16mm } @media print { body { background: none } }"}</style>
      <header className="flex h-13 items-center justify-between px-2 print:hidden">
        <ButtonLink href="/cases" tone="quiet">
          <ArrowLeft />
          Cases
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
