// What a whole activity downloads as. A browser imports this.

const OFFICE = "application/vnd.openxmlformats-officedocument";

export const DOCUMENTS = {
  pptx: { name: "debrief", type: `${OFFICE}.presentationml.presentation` },
  pdf: { name: "debrief", type: "application/pdf" },
  xlsx: { name: "data", type: `${OFFICE}.spreadsheetml.sheet` },
  zip: { name: "data", type: "application/zip" },
};

export type DocumentFormat = keyof typeof DOCUMENTS;

/** What the document worker makes: a download, or the projector's slides as JSON. */
export type Product = DocumentFormat | "slides";

export const DOCUMENT_FORMATS = Object.keys(DOCUMENTS) as DocumentFormat[];

/** Comes with the ZIP of personal reports: how many it will hold. */
export const REPORT_COUNT_HEADER = "X-Report-Count";
