import { useId, type KeyboardEvent, type ReactNode } from "react";
import { SCALE } from "@/lib/sessions/survey/form";

interface ScaleProps {
  label: string;
  value: number | undefined;
  onChange: (value: number) => void;
}

/** The first control after this scale in its form. */
function following(scale: HTMLElement): HTMLElement | undefined {
  const controls = [
    ...(scale.closest("form")?.querySelectorAll<HTMLElement>("input, textarea, [type=submit]") ??
      []),
  ];
  return controls[controls.findLastIndex((control) => scale.contains(control)) + 1];
}

/** A digit answers it and moves on, so a whole table can be rated without leaving the number keys. */
export function Scale({ label, value, onChange }: ScaleProps): ReactNode {
  const name = useId();
  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    // Enter would send a survey that cannot be changed, and perhaps half done.
    if (event.key === "Enter") event.preventDefault();
    const point = SCALE.find((each) => `${each}` === event.key);
    if (!point || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    onChange(point);
    following(event.currentTarget)?.focus();
  }
  return (
    <div role="radiogroup" aria-label={label} className="flex flex-1 gap-1" onKeyDown={onKeyDown}>
      {SCALE.map((point) => (
        <label
          key={point}
          className="relative grid h-10 flex-1 place-items-center rounded-md border bg-paper text-sm font-medium outline-offset-1 outline-accent hover:border-soft has-checked:border-transparent has-checked:bg-accent has-checked:text-on-accent has-focus-visible:outline-2 md:h-8"
        >
          <input
            type="radio"
            name={name}
            checked={value === point}
            onChange={() => onChange(point)}
            className="absolute inset-0 size-full cursor-pointer scroll-my-20 opacity-0"
          />
          {point}
        </label>
      ))}
    </div>
  );
}
