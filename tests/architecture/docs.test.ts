import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { Marked } from "marked";
import { gfmHeadingId } from "marked-gfm-heading-id";
import { expect, test } from "vitest";

const filesIn = (folder: string, ending: RegExp) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => ending.test(file))
    .map((file) => path.join(folder, file));
const read = (file: string) => readFileSync(file, "utf8");
const render = (file: string) => new Marked(gfmHeadingId()).parse(read(file), { async: false });
const found = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((hit) => hit[1]!);

/** A page's links and images, with each target's path from the project's root. */
const linksOf = (page: string) =>
  found(render(page), /<(?:a href|img src)="(?!\w+:)([^"]+)"/g).map((link) => {
    const [file, anchor] = decodeURI(link).split("#");
    return { page, file: file ? path.join(path.dirname(page), file) : page, anchor };
  });
const LINKS = ["README.md", "CHANGELOG.md", ...filesIn("docs", /\.md$/)].flatMap(linksOf);

test("every link, image and anchor in the docs resolves", () => {
  expect(LINKS.length).toBeGreaterThan(50);
  const broken = LINKS.filter(
    ({ file, anchor }) =>
      !existsSync(file) || (anchor && !render(file).includes(` id="${anchor}"`)),
  );
  expect(broken).toEqual([]);
});

test("the pages that Help shows link only to each other", () => {
  const inHelp = (file: string) => /^docs.(teach|host|images)/.test(file);
  expect(LINKS.filter(({ page, file }) => inHelp(page) && !inHelp(file))).toEqual([]);
});

test("every page of the docs that the code names exists", () => {
  const missing = ["app", "lib", "tests"]
    .flatMap((folder) => filesIn(folder, /(?<!node_modules.*)\.[jt]sx?$/))
    .flatMap((file) => found(read(file), /\b(docs\/[\w/-]+\.md)/g).map((page) => ({ file, page })))
    .filter(({ page }) => !existsSync(page));
  expect(missing).toEqual([]);
});
