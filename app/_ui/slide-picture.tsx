import clsx from "clsx";
import type { ReactNode } from "react";
import { PAGE } from "@/lib/exports/slides/slide";
import type { Picture } from "@/lib/live/slides-source";

/** A slide is dark on white in any theme, as it is in the PDF. The server has escaped its text. */
export function SlidePicture({
  picture: { title, svg },
  className,
}: {
  picture: Picture;
  className?: string;
}): ReactNode {
  return (
    <svg
      role="img"
      aria-label={title}
      viewBox={`0 0 ${PAGE.width} ${PAGE.height}`}
      className={clsx("aspect-video bg-[white] select-none", className)}
      dangerouslySetInnerHTML={{ __html: svg }}
    />
  );
}
