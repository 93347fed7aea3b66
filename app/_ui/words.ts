/** "cook-the-books" as "Cook the books". */
export function sentenceCase(kebab: string): string {
  return kebab.charAt(0).toUpperCase() + kebab.slice(1).replaceAll("-", " ");
}
