import { useEffect, useRef, type RefObject } from "react";

/** For the field that a dialog opens on. `autoFocus` would come before the dialog is shown. */
export function useFirstField(): RefObject<HTMLInputElement | null> {
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);
  return field;
}
