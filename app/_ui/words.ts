/** "cook-the-books" as "Cook the books". */
export function sentenceCase(kebab: string): string {
  return kebab.charAt(0).toUpperCase() + kebab.slice(1).replaceAll("-", " ");
}

/** Such as "212 words". Chinese and Japanese have no spaces, so a character counts as one. */
export function wordCount(text: string): string {
  const count =
    text.match(/[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]|[^\s\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]+/gu)
      ?.length ?? 0;
  return `${count.toLocaleString("en-GB")} ${count === 1 ? "word" : "words"}`;
}
