import { useServerNow } from "@/app/_ui/time/server-clock";

const PAGE_MS = 9000;

/**
 * Whatever does not fit at a legible size is shown one page at a time. `folio` says which page is
 * showing.
 */
export function usePage<Item>(items: Item[], perPage: number): { shown: Item[]; folio: string } {
  const pages = Math.ceil(items.length / perPage);
  const page = Math.floor(useServerNow() / PAGE_MS) % pages;
  return {
    shown: items.slice(page * perPage, (page + 1) * perPage),
    folio: pages > 1 ? ` (${page + 1} of ${pages})` : "",
  };
}
