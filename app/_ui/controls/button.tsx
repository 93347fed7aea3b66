import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";

const TONES = {
  primary: "border-transparent bg-accent text-on-accent shadow-card hover:brightness-110",
  plain: "bg-card hover:border-soft",
  quiet: "border-transparent text-soft hover:bg-ink/5 hover:text-ink",
  good: "border-transparent bg-good text-card hover:brightness-110",
  bad: "border-transparent bg-bad text-card hover:brightness-110",
};

const SIZES = {
  small: "min-h-7 gap-1 rounded-md px-2 text-xs phone:min-h-11 phone:min-w-11 [&>svg]:size-3.5",
  medium: "min-h-9 gap-1.5 rounded-lg px-3 text-sm phone:min-h-11 phone:min-w-11 [&>svg]:size-4",
  large: "min-h-12 gap-2 rounded-xl px-5 text-base [&>svg]:size-5",
};

export interface ButtonStyle {
  tone?: keyof typeof TONES;
  size?: keyof typeof SIZES;
}

/** For a link that should look like a button. */
export function buttonClass({ tone = "plain", size = "medium" }: ButtonStyle = {}): string {
  return clsx(
    "inline-flex shrink-0 items-center justify-center border font-medium whitespace-nowrap transition",
    "disabled:pointer-events-none disabled:opacity-45 [&>svg]:shrink-0",
    TONES[tone],
    SIZES[size],
  );
}

interface ButtonProps extends ComponentProps<"button">, ButtonStyle {
  /** The key that does the same. This only shows it; `useKeys` makes it work. */
  shortcut?: string;
}

export function Button({
  tone,
  size,
  shortcut,
  className,
  children,
  ...rest
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={clsx(buttonClass({ tone, size }), className)}
      aria-keyshortcuts={shortcut}
      {...rest}
    >
      {children}
      {shortcut && (
        <kbd
          aria-hidden
          className="rounded border border-current/40 px-1 font-sans text-[10px] max-md:hidden phone:hidden"
        >
          {shortcut}
        </kbd>
      )}
    </button>
  );
}
