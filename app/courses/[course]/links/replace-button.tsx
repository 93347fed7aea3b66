"use client";

import type { ReactNode } from "react";
import { send } from "@/app/_live/send";
import { ConfirmButton } from "@/app/_ui/controls/confirm-button";
import { replacePrivateLink } from "./actions";

interface ReplaceButtonProps {
  courseId: string;
  studentId: string;
  name: string;
}

export function ReplaceButton({ courseId, studentId, name }: ReplaceButtonProps): ReactNode {
  return (
    <ConfirmButton
      size="small"
      aria-label={`Replace the link of ${name}`}
      question="Replace this link?"
      consequence={`The old link stops working, in every browser that has used it. The work of ${name} is kept. Afterwards, show them the new link.`}
      confirmLabel="Replace"
      onConfirm={() => void send(() => replacePrivateLink(courseId, studentId))}
    >
      Replace
    </ConfirmButton>
  );
}
