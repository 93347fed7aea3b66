import type { Metadata } from "next";
import type { ReactNode } from "react";
import { HelpPage, loadPage } from "./help-page";

export const metadata: Metadata = { title: "Help" };

export default async function HelpIndex(): Promise<ReactNode> {
  return <HelpPage html={(await loadPage("teach", "README")).html} />;
}
