"use client";

import { createContext, type ReactNode } from "react";

/** The button with which a student signs this device out. Their page provides it. */
export const ExitContext = createContext<ReactNode>(null);
