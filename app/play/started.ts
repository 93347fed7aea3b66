"use client";

import { useEffect } from "react";

/** Tells the layout's script that the page's own scripts have all come, and run. */
export function Started(): null {
  useEffect(() => void (document.documentElement.dataset.started = "yes"), []);
  return null;
}
