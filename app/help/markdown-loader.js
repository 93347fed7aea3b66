// The build turns each page of the manual into a module with this, so Help reads no files at run time.

import { pathToFileURL } from "node:url";
import { Marked, Renderer } from "marked";
import { gfmHeadingId } from "marked-gfm-heading-id";

/**
 * @this {{ resourcePath: string }}
 * @param {string} markdown
 */
export default function markdownLoader(markdown) {
  const file = pathToFileURL(this.resourcePath).href.split("/").slice(-2).join("/");
  /** @type {string[]} */
  const imports = [];
  const html = new Marked(gfmHeadingId(), {
    renderer: {
      link(link) {
        const target = new URL(link.href, `file:///${file}`);
        if (target.protocol !== "file:") return false;
        const page = target.pathname.replace(/(\/teach\/README)?\.md$/, "");
        return Renderer.prototype.link.call(this, { ...link, href: `/help${page}${target.hash}` });
      },
      image(image) {
        const name = `image${imports.length}`;
        imports.push(`import ${name} from ${JSON.stringify(image.href)};`);
        return Renderer.prototype.image.call(this, { ...image, href: `__${name}__` });
      },
    },
  })
    .parse(markdown, { async: false })
    // A phone scrolls wide tables and commands sideways, and a keyboard must be able to do so too.
    .replace(/<(table|pre)>/g, '<$1 tabindex="0">');
  return `${imports.join("\n")}
    export const title = ${JSON.stringify(/^# (.+)/.exec(markdown)?.[1])};
    export const html = ${JSON.stringify(html).replace(/__(image\d+)__/g, '" + $1.src + "')};`;
}
