import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { buttonClass, type ButtonStyle } from "./button";
import { Link } from "./link";

type ButtonLinkProps = ComponentProps<typeof Link> & ButtonStyle;

export function ButtonLink({ tone, size, className, ...link }: ButtonLinkProps): ReactNode {
  return <Link className={clsx(buttonClass({ tone, size }), className)} {...link} />;
}
