// resvg sets a whole line in one font and by one script's rules. So a line that needs more is drawn
// as outlines, from the same fonts as the PDF.

import { anchorShare, round, type Shape } from "../layout/shape";
import type { Fonts } from "../fonts/fonts";

export function outlined(shape: Shape, fonts: Fonts): Shape {
  const { attributes, content } = shape;
  if (Array.isArray(content)) return { ...shape, content: content.map((s) => outlined(s, fonts)) };
  if (content === undefined || fonts.isPlain(content)) return shape;

  const { x, y, fontSize, fontWeight, textAnchor, fill, transform } = attributes;
  const bold = Number(fontWeight) >= 600;
  const runs = fonts.runs(content, bold);
  const size = fonts.sizeFor(content, bold, Number(fontSize));
  let width = 0;
  const letters = runs.flatMap(({ face, text }) => {
    const scale = size / face.unitsPerEm;
    const { glyphs, positions } = face.layout(text);
    return glyphs.map(({ path }, index): Shape => {
      const { xAdvance = 0, xOffset = 0, yOffset = 0 } = positions[index] ?? {};
      const place = `${round(width + xOffset * scale)} ${round(-yOffset * scale)}`;
      width += xAdvance * scale;
      const transform = `translate(${place}) scale(${scale} ${-scale})`;
      return { tag: "path", attributes: { d: path.toSVG(), transform } };
    });
  });
  const left = round(Number(x) - width * anchorShare(textAnchor));
  const placed = `${transform ?? ""} translate(${left} ${round(Number(y))})`;
  return { tag: "g", attributes: { fill, transform: placed }, content: letters };
}
