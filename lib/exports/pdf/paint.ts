// Draws a layout's shapes, which are SVG elements as plain data, on a PDF's page.

import { anchorShare, type Attributes, type Shape } from "@/lib/charts/layout/shape";
import type { Fonts, Run } from "@/lib/charts/fonts/fonts";

type Page = PDFKit.PDFDocument;

const numbersIn = (text: string): number[] =>
  text
    .trim()
    .split(/[\s,]+/)
    .map(Number);
const numberOf = (value: Attributes[string], otherwise = 0): number => Number(value ?? otherwise);

function transform(page: Page, steps: string): void {
  for (const [, step, list = ""] of steps.matchAll(/(\w+)\(([^)]*)\)/g)) {
    const [a = 0, b, c] = numbersIn(list);
    if (step === "translate") page.translate(a, b ?? 0);
    else if (step === "scale") page.scale(a, b ?? a);
    else if (step === "rotate") page.rotate(a, { origin: [b ?? 0, c ?? 0] });
    else throw new Error(`A PDF cannot draw the transform ${step}.`);
  }
}

function outline(page: Page, { tag, attributes }: Shape): void {
  const at = (name: string): number => numberOf(attributes[name]);
  if (tag === "path") page.path(`${attributes.d}`);
  else if (tag === "line") page.moveTo(at("x1"), at("y1")).lineTo(at("x2"), at("y2"));
  else page.roundedRect(at("x"), at("y"), at("width"), at("height"), at("rx"));
}

function fill(page: Page, shape: Shape): void {
  const { fill, fillOpacity } = shape.attributes;
  if (shape.tag === "line" || fill === undefined || fill === "none") return;
  page.fillColor(`${fill}`, numberOf(fillOpacity, 1));
  outline(page, shape);
  page.fill();
}

function stroke(page: Page, shape: Shape): void {
  const { stroke, strokeOpacity, strokeWidth, ...style } = shape.attributes;
  if (stroke === undefined || stroke === "none") return;
  page.strokeColor(`${stroke}`, numberOf(strokeOpacity, 1)).lineWidth(numberOf(strokeWidth, 1));
  if (style.strokeLinejoin === "round") page.lineJoin("round");
  if (style.strokeLinecap === "round") page.lineCap("round");
  // PDFKit takes a whole pattern, though its published types do not say so.
  if (style.strokeDasharray)
    page.dash(numbersIn(`${style.strokeDasharray}`) as unknown as number, {});
  outline(page, shape);
  page.stroke();
}

function write(page: Page, fonts: Fonts, text: string, style: Attributes): void {
  const options = { lineBreak: false, baseline: "alphabetic" as const };
  // PDFKit takes an open font, though its published types do not say so.
  const select = ({ face }: Run): Page => page.font(face as unknown as Buffer);
  const bold = numberOf(style.fontWeight) >= 600;
  const runs = fonts.runs(text, bold);
  page.fontSize(fonts.sizeFor(text, bold, numberOf(style.fontSize))).fillColor(`${style.fill}`, 1);
  const widthOf = (run: Run): number => select(run).widthOfString(run.text, options);
  const width = runs.reduce((sum, run) => sum + widthOf(run), 0);
  let x = numberOf(style.x) - width * anchorShare(style.textAnchor);
  for (const run of runs) {
    select(run).text(run.text, x, numberOf(style.y), options);
    x += widthOf(run);
  }
}

function picture(page: Page, { href, x, y, width, height }: Attributes): void {
  // PDFKit would take any other text for the path of a file.
  const bytes = Buffer.from(`${href}`.split(";base64,")[1] ?? "", "base64");
  page.image(bytes, numberOf(x), numberOf(y), { width: numberOf(width), height: numberOf(height) });
}

export function paint(page: Page, fonts: Fonts, shape: Shape): void {
  const { tag, attributes, content } = shape;
  page.save();
  transform(page, `${attributes.transform ?? ""}`);
  if (typeof content === "string") write(page, fonts, content, attributes);
  else if (tag === "g") content?.forEach((inner) => paint(page, fonts, inner));
  else if (tag === "image") picture(page, attributes);
  else if (tag !== "text") {
    const steps = attributes.paintOrder === "stroke" ? [stroke, fill] : [fill, stroke];
    for (const step of steps) step(page, shape);
  }
  page.restore();
}
