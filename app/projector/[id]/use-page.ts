"use client";

import { useServerNow } from "@/app/_ui/server-clock";

const PAGE_MS = 9000;

/** What does not fit at a legible size is shown a page at a time, in turn. */
export function usePage<Item>(items: Item[], perPage: number): Item[] {
  const page = Math.floor(useServerNow() / PAGE_MS) % Math.ceil(items.length / perPage);
  return items.slice(page * perPage, (page + 1) * perPage);
}
