import type { ReactNode } from "react";
import { badge, markWords } from "@/lib/charts/layout/marks";
import type { ChartTheme } from "@/lib/charts/layout/shape";
import type { Mark } from "@/lib/charts/description";
import { CueLink } from "@/lib/charts/screen/cue-link";
import { Swatch } from "@/lib/charts/screen/shapes";

export function Marks({ marks, theme }: { marks: Mark[]; theme: ChartTheme }): ReactNode {
  if (marks.length === 0) return null;
  return (
    <ol aria-label="Turning points and bookmarks" className="mt-2 space-y-1">
      {marks.map((mark, index) => (
        <li key={index} className="flex items-start gap-1 leading-tight wrap-anywhere">
          <Swatch theme={theme} shapes={badge(theme, 0, 0, mark, index)} />
          <CueLink cue={{ turn: mark.step }} className="hover:underline">
            {markWords(theme, mark)}
          </CueLink>
        </li>
      ))}
    </ol>
  );
}
