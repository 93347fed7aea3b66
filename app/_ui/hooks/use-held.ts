import { useState, type DOMAttributes, type PointerEvent } from "react";

/**
 * `value` as it was when the mouse came over an element, so that a moving list holds still under it.
 * A new `key` takes the latest value all the same.
 */
export function useHeld<Value>(value: Value, key: unknown): [Value, DOMAttributes<HTMLElement>] {
  const [held, setHeld] = useState<{ value: Value; key: unknown } | null>(null);
  if (held && held.key !== key) setHeld({ value, key });
  return [
    held && held.key === key ? held.value : value,
    {
      onPointerEnter: ({ pointerType }: PointerEvent) =>
        pointerType === "mouse" && setHeld({ value, key }),
      onPointerLeave: () => setHeld(null),
    },
  ];
}
