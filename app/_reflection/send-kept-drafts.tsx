"use client";

import { useEffect } from "react";
import { sendKeptDrafts } from "./kept-drafts";

/** For a page with no editor: it sends what a closed tab could not, and shows none of it. */
export function SendKeptDrafts(): null {
  useEffect(() => void sendKeptDrafts().catch(() => undefined), []);
  return null;
}
