import clsx from "clsx";
import { useId, type ComponentProps, type ReactNode } from "react";

interface TextFieldProps extends ComponentProps<"input"> {
  label: string;
  hint?: string;
}

export function TextField({ label, hint, className, ...input }: TextFieldProps): ReactNode {
  const id = useId();
  return (
    <div className="flex flex-col gap-1 text-left">
      <label htmlFor={id} className="text-sm font-medium">
        {label}
      </label>
      <input
        id={id}
        aria-describedby={hint && `${id}-hint`}
        className={clsx("field", className)}
        {...input}
      />
      {hint && (
        <p id={`${id}-hint`} className="text-xs text-soft">
          {hint}
        </p>
      )}
    </div>
  );
}

/** For a short code that is read from a screen or heard, and must not be corrected. */
export function CodeField(props: TextFieldProps): ReactNode {
  return (
    <TextField
      required
      autoFocus
      autoComplete="off"
      autoCapitalize="characters"
      spellCheck={false}
      maxLength={20}
      className="text-center text-2xl font-semibold tracking-[0.25em] uppercase sm:text-3xl"
      {...props}
    />
  );
}

export function Problem({ children }: { children: ReactNode }): ReactNode {
  return (
    children && (
      <p role="alert" className="animate-rise text-left text-sm font-medium text-bad">
        {children}
      </p>
    )
  );
}
