// The deck for PowerPoint, with charts and tables that can be edited there, and speaker's notes.

import { strFromU8, strToU8, unzipSync } from "fflate";
import PptxGenJS from "pptxgenjs";
import { reproducibleZip } from "../reproducible-zip";
import { plainWorkbook } from "../data/workbook";
import { fontPaths } from "@/lib/charts/fonts/font-files";
import { Fonts } from "@/lib/charts/fonts/fonts";
import { plainXmlText } from "@/lib/charts/picture/xml";
import { COVER_TITLE_BOX } from "../slides/lesson/cover";
import { TITLE_BOX } from "../slides/frame";
import { noteParagraphs } from "../slides/notes";
import { TYPEFACE, type NativeChart } from "@/lib/charts/slides/chart-xml";
import { COLOURS } from "@/lib/charts/slides/items";
import { across, PAGE, type Deck } from "../slides/slide";
import { hex, place, position, roomy, textOf, type } from "./place";

const LAYOUTS = {
  cover: {
    title: "Cover",
    ground: COLOURS.accent,
    box: COVER_TITLE_BOX,
    size: 92,
    colour: COLOURS.onAccent,
  },
  content: {
    title: "Content",
    ground: COLOURS.white,
    box: TITLE_BOX,
    size: 38,
    colour: COLOURS.ink,
  },
};

function emptyPresentation(title: string): PptxGenJS {
  const presentation = new PptxGenJS();
  Object.assign(presentation, {
    layout: "LAYOUT_WIDE",
    theme: { headFontFace: TYPEFACE, bodyFontFace: TYPEFACE },
    title: plainXmlText(title),
    subject: "",
    author: "Corner Office",
    company: "",
  });
  const folio = {
    ...position({ ...across(18, 42), left: PAGE.right - 80 }),
    ...type({ size: 17, colour: COLOURS.soft, align: "right" }),
    margin: 0,
  };
  for (const { title, ground, box, ...style } of Object.values(LAYOUTS)) {
    const options = { ...position(box), ...type({ ...style, bold: true }), margin: 0 };
    presentation.defineSlideMaster({
      title,
      background: { color: hex(ground) },
      objects: [
        { placeholder: { options: { name: "title", type: "title", ...options }, text: "" } },
      ],
      slideNumber: title === LAYOUTS.content.title ? folio : undefined,
    });
  }
  return presentation;
}

/** The library numbers these parts in the order that the charts were added. */
function partsLike(files: Record<string, Uint8Array>, pattern: RegExp): string[] {
  const numberOf = (name: string): number => Number(pattern.exec(name)?.[1]);
  return Object.keys(files)
    .filter((name) => pattern.test(name))
    .sort((a, b) => numberOf(a) - numberOf(b));
}

/** Not every Office knows Unicode's isolates. A left-to-right mark on each side does their work. */
const withMarks = (text: string): string => text.replace(/[\u2068\u2069]/g, "\u200e");

/**
 * The library gives some shapes the same id, puts all of a slide's notes in one paragraph, and
 * lists a master for every slide though it writes only one.
 */
function mend(files: Record<string, Uint8Array>): void {
  const rewrite = (pattern: RegExp, change: (xml: string) => string): void => {
    for (const [name, bytes] of Object.entries(files)) {
      if (pattern.test(name)) files[name] = strToU8(change(strFromU8(bytes)));
    }
  };
  rewrite(/^\[Content_Types\]/, (xml) =>
    xml.replace(/<Override [^>]*PartName="\/([^"]+)"[^>]*>/g, (override, part: string) =>
      part in files ? override : "",
    ),
  );
  rewrite(/\.xml$/, withMarks);
  rewrite(/^ppt\/slides\/slide/, (xml) => {
    let id = 0;
    return xml.replace(/<p:cNvPr id="\d+"/g, () => `<p:cNvPr id="${++id}"`);
  });
  rewrite(/^ppt\/notesSlides\/notesSlide/, (xml) =>
    xml.replace(/<a:t>[^<]*/, (notes) =>
      notes.replace(/\r?\n/g, "</a:t></a:r></a:p><a:p><a:r><a:t>"),
    ),
  );
}

export async function deckPptx(deck: Deck): Promise<Uint8Array> {
  const presentation = emptyPresentation(deck.title);
  const fonts = new Fonts(await fontPaths());
  const charts: NativeChart[] = deck.slides.flatMap(({ cover, title, items, notes }) => {
    const page = presentation.addSlide({ masterName: LAYOUTS[cover ? "cover" : "content"].title });
    page.addText([{ text: textOf(title.lines), options: type(roomy(title)) }], {
      placeholder: "title",
    });
    page.addNotes(plainXmlText(noteParagraphs(notes).join("\n")));
    return items.flatMap((item) => place(page, item, fonts));
  });

  const written = await presentation.write({ outputType: "uint8array" });
  const files: Record<string, Uint8Array> = unzipSync(written as Uint8Array);
  mend(files);
  const parts = partsLike(files, /^ppt\/charts\/chart(\d+)\.xml$/);
  const sheets = partsLike(files, /^ppt\/embeddings\/\D+(\d+)\.xlsx$/);
  for (const [index, { xml, columns }] of charts.entries()) {
    const [part, sheet] = [parts[index], sheets[index]];
    if (!part || !sheet) throw new Error("A chart has no part in the PowerPoint file.");
    files[part] = strToU8(withMarks(xml));
    files[sheet] = await plainWorkbook(
      columns.map((column) =>
        column.map((cell) => (typeof cell === "string" ? withMarks(cell) : cell)),
      ),
    );
  }
  return reproducibleZip(files);
}
