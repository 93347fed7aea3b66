import Image from "next/image";
import type { ReactNode } from "react";

export function Logo(): ReactNode {
  return (
    <span className="inline-flex items-center gap-2 font-display text-lg font-semibold">
      <Image src="/icon.svg" alt="" width={26} height={26} unoptimized />
      Corner Office
    </span>
  );
}
