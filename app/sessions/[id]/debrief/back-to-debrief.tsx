import { ArrowLeft } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { buttonClass } from "@/app/_ui/button";
import { addressOf, type Place } from "./address";

export function BackToDebrief({ place }: { place: Place }): ReactNode {
  return (
    <Link href={addressOf(place)} prefetch={false} className={buttonClass()}>
      <ArrowLeft />
      Findings
    </Link>
  );
}
