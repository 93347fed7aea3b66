import clsx from "clsx";
import Link from "next/link";
import type { ComponentProps, ReactNode } from "react";
import { buttonClass, type ButtonStyle } from "./button";

type ButtonLinkProps = ComponentProps<typeof Link> & ButtonStyle;

export function ButtonLink({ tone, size, className, ...link }: ButtonLinkProps): ReactNode {
  return (
    <Link prefetch={false} className={clsx(buttonClass({ tone, size }), className)} {...link} />
  );
}
