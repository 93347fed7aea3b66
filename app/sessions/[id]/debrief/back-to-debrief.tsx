import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import { buttonClass } from "@/app/_ui/controls/button";
import { addressOf, type Place } from "./address";
import { Link } from "@/app/_ui/controls/link";

export function BackToDebrief({ place }: { place: Place }): ReactNode {
  return (
    <Link href={addressOf(place)} className={buttonClass()}>
      <ArrowLeft />
      Findings
    </Link>
  );
}
