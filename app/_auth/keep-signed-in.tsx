"use client";

import { useEffect } from "react";

/** A page cannot set a cookie, so it asks next-auth to renew its own. */
export function KeepSignedIn(): null {
  useEffect(() => void fetch("/api/auth/session").catch(() => undefined), []);
  return null;
}
