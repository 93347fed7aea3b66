import { round, type Shape } from "../layout/shape";

/** Characters that XML cannot hold even escaped: most controls, and half a surrogate pair. */
const FORBIDDEN = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

export function plainXmlText(text: string): string {
  return text.replace(FORBIDDEN, "");
}

export function escapeXml(text: string): string {
  return plainXmlText(text).replace(/[&<>"]/g, (mark) => ENTITIES[mark] ?? mark);
}

export function toXml({ tag, attributes, content }: Shape): string {
  const written = Object.entries(attributes).map(([name, value]) => {
    if (value === undefined) return "";
    const kebab = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    return ` ${kebab}="${typeof value === "number" ? round(value) : escapeXml(value)}"`;
  });
  const opening = `<${tag}${written.join("")}`;
  if (content === undefined) return `${opening}/>`;
  const inner = typeof content === "string" ? escapeXml(content) : content.map(toXml).join("\n");
  return `${opening}>${inner}</${tag}>`;
}
