import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import { addressOf, type Place } from "./address";
import { ButtonLink } from "@/app/_ui/controls/button-link";

export function BackToDebrief({ place }: { place: Place }): ReactNode {
  return (
    <ButtonLink href={addressOf(place)}>
      <ArrowLeft />
      Findings
    </ButtonLink>
  );
}
