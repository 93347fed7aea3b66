import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { linkedParticipant } from "@/app/_auth/student";
import type { PageParams } from "@/app/_ui/page/params";
import { formatDate } from "@/lib/engine/dates";
import { StudentFrame } from "../student-frame";
import { Afterwards } from "./afterwards";
import { Homework } from "./homework/homework";

export const metadata: Metadata = { title: "Your session" };

export default async function StudentSession({
  params,
}: PageParams<"session">): Promise<ReactNode> {
  const caller = (await linkedParticipant((await params).session)) ?? redirect("/me");
  const { title, date } = caller.session.row;
  return (
    <StudentFrame name={caller.student.name} wide>
      <div>
        <h1 className="text-3xl wrap-anywhere">{title}</h1>
        {date && <p className="text-soft">{formatDate(new Date(date), "longDate", "UTC")}</p>}
      </div>
      <Homework caller={caller} />
      <Afterwards caller={caller} />
      <p className="hidden text-soft nth-2:block">
        There is nothing to do here yet. Your instructor may set something to read or to write.
      </p>
    </StudentFrame>
  );
}
