"use client";

import type { ReactNode } from "react";
import { useInBrowser } from "../hooks/use-in-browser";

export const browserTimeZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** Sends the browser's time zone with a form. */
export function TimeZoneField(): ReactNode {
  return <input type="hidden" name="timeZone" value={useInBrowser() ? browserTimeZone() : ""} />;
}
