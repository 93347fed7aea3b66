import type { Metadata } from "next";
import Link from "next/link";
import type { ReactNode } from "react";
import { buttonClass } from "@/app/_ui/button";
import { Doorway } from "@/app/_ui/doorway";

export const metadata: Metadata = { title: "This session is gone" };

export default function GonePage(): ReactNode {
  return (
    <Doorway title="This session is gone" lead="It has been deleted, or is not shared with you.">
      <Link
        href="/sessions"
        className={`${buttonClass({ tone: "primary", size: "large" })} w-full`}
      >
        Go to your sessions
      </Link>
    </Doorway>
  );
}
