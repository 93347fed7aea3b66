// Reads each kind of file with a library other than the one that wrote it.

import { parse } from "csv-parse/sync";
import { strFromU8, unzipSync } from "fflate";
import readExcelFile from "read-excel-file/node";
import { extractText, getDocumentProxy } from "unpdf";

export const readCsv = (bytes: Uint8Array) =>
  parse<Record<string, string>>(Buffer.from(bytes), { bom: true, columns: true });

const openPdf = (bytes: Uint8Array) => getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });

export const readPdf = async (bytes: Uint8Array) => (await extractText(await openPdf(bytes))).text;
export const countPages = async (bytes: Uint8Array) => (await openPdf(bytes)).numPages;

export async function readWorkbook(bytes: Uint8Array) {
  const sheets = await readExcelFile(Buffer.from(bytes), { trim: false });
  return Object.fromEntries(sheets.map(({ sheet, data }) => [sheet, data]));
}

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

/** The text of each such element. One that held markup would not be found. */
export function textsIn(xml: string, tag: string) {
  return [...xml.matchAll(new RegExp(`<${tag}>([^<]*)</${tag}>`, "g"))].map(([, text]) =>
    text!.replace(/&(\w+);/g, (_, name) => ENTITIES[name]!),
  );
}

export function readDeck(bytes: Uint8Array) {
  const parts = unzipSync(bytes);
  const xml = (name: string) => strFromU8(parts[name]!);
  const linked = (rels: string, folder: string) =>
    [...xml(rels).matchAll(new RegExp(`/(${folder}/[^"]+)"`, "g"))].map(([, to]) => `ppt/${to}`);
  const count = xml("ppt/presentation.xml").match(/<p:sldId /g)!.length;
  return Array.from({ length: count }, (_, index) => {
    const rels = `ppt/slides/_rels/slide${index + 1}.xml.rels`;
    const texts = textsIn(xml(`ppt/slides/slide${index + 1}.xml`), "a:t");
    return {
      title: texts[0]!,
      texts,
      notes: textsIn(xml(linked(rels, "notesSlides")[0]!), "a:t").join("\n"),
      charts: linked(rels, "charts").map((part) => ({
        xml: xml(part),
        workbook: parts[linked(part.replace(/[^/]+$/, "_rels/$&.rels"), "embeddings")[0]!]!,
      })),
    };
  });
}

/** Every part of an archive as text, archives within it too. */
export function allText(bytes: Uint8Array): string {
  return Object.entries(unzipSync(bytes))
    .map(([name, part]) => (name.endsWith(".xlsx") ? allText(part) : strFromU8(part)))
    .join("\n");
}
