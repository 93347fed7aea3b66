export interface Download<Body = Uint8Array> {
  name: string;
  type: string;
  body: Body;
}

/** Info-ZIP garbles a name such as Ольга unless its entry says that it was made on Unix. */
export const UNIX_FILE = { os: 3, attrs: 0o644 << 16 };

/** Even in Chinese, a name made of such parts stays within a file system's 255 bytes. */
const LONGEST_PART = 40;

/** Keeps letters and digits of any script, and so nothing that a file system would mind. */
export function fileName(parts: string[], extension: string): string {
  const words = parts.flatMap((part) => {
    const start = [...part.normalize().toLowerCase()].slice(0, LONGEST_PART).join("");
    return start.replace(/['’]/g, "").match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  });
  return `${words.join("-")}.${extension}`;
}

export function respondWithFile({
  name,
  type,
  body,
}: Download<Uint8Array | ReadableStream>): Response {
  const ascii = name.replace(/[^\w.-]/g, "_");
  return new Response(body instanceof ReadableStream ? body : Buffer.from(body), {
    headers: {
      "Content-Type": type,
      "Content-Disposition": `attachment; filename="${ascii}"; filename*=UTF-8''${encodeURIComponent(name)}`,
      "Cache-Control": "no-store",
    },
  });
}

export function csvDownload(parts: string[], text: string): Download {
  return { name: fileName(parts, "csv"), type: "text/csv; charset=utf-8", body: Buffer.from(text) };
}
