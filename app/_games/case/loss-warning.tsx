import type { ReactNode } from "react";
import { ConfirmDialog } from "@/app/_ui/controls/confirm-button";
import { numberText, termsText, type Terms } from "@/lib/games/case/terms";
import { useCase } from "./use-case";

interface LossWarningProps {
  terms: Terms;
  /** "Sign" or "Propose". */
  verb: string;
  onConfirm: () => void;
  onClose: () => void;
}

/** Only this student sees it, and the others never learn that it was shown. */
export function LossWarning({ terms, verb, ...handlers }: LossWarningProps): ReactNode {
  const { worth, content } = useCase();
  return (
    <ConfirmDialog
      question="This is worth less to you than no deal"
      consequence={`${termsText(content, terms)}. That gives you ${numberText(worth(terms))}, and no deal gives you ${numberText(worth(null))}.`}
      confirmLabel={`${verb} anyway`}
      {...handlers}
    />
  );
}
