import type { ComponentProps, ReactNode } from "react";

interface FormProps extends Omit<ComponentProps<"form">, "onSubmit"> {
  onSubmit: (fields: FormData) => unknown;
}

/** Unlike a form with an `action`, it keeps what was typed, so that a refusal loses nothing. */
export function Form({ onSubmit, ...form }: FormProps): ReactNode {
  return (
    <form
      {...form}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(new FormData(event.currentTarget));
      }}
    />
  );
}
