import type { ReactNode } from "react";
import { QrCode } from "@/app/_ui/qr-code";
import { codeOf, linkOf } from "@/lib/courses/links/hand-out";
import type { LinkedStudent } from "@/lib/courses/links/links";

interface SlipProps {
  course: string;
  address: string;
  student: LinkedStudent;
}

export function Slip({ course, address, student }: SlipProps): ReactNode {
  return (
    <div className="flex break-inside-avoid items-center gap-3 border border-dashed p-3 text-sm wrap-anywhere print:text-xs">
      <QrCode url={linkOf(address, student)} className="size-28 shrink-0" />
      <div className="min-w-0 space-y-1">
        <p className="text-base leading-tight font-semibold">
          <bdi translate="no">{student.name}</bdi>
        </p>
        <p className="text-soft">{[course, student.section].filter(Boolean).join(" · ")}</p>
        <p>
          Scan this, or go to {address}/me and type{" "}
          <strong translate="no" className="block tracking-wide">
            {codeOf(student)}
          </strong>
        </p>
        <p className="text-soft">It opens your work and marks, so keep it to yourself.</p>
      </div>
    </div>
  );
}
