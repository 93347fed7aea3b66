import type { Metadata } from "next";
import type { ReactNode } from "react";
import { HelpPage, loadPage } from "../../help-page";

type Props = { params: Promise<{ reader: string; page: string }> };

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { reader, page } = await params;
  return { title: (await loadPage(reader, page)).title };
}

export default async function HelpTopic({ params }: Props): Promise<ReactNode> {
  const { reader, page } = await params;
  return <HelpPage html={(await loadPage(reader, page)).html} />;
}
