import Link from "next/link";
import type { ReactNode } from "react";
import { buttonClass } from "./_ui/button";
import { Doorway } from "./_ui/doorway";

export default function NotFound(): ReactNode {
  return (
    <Doorway title="Wrong floor" lead="There is no page at this address.">
      <Link href="/" className={`${buttonClass({ tone: "primary", size: "large" })} w-full`}>
        Go to the front page
      </Link>
    </Doorway>
  );
}
