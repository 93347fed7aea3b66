import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Toasts } from "@/app/_ui/controls/toasts";
import { TooOldNotice } from "@/app/_ui/page/too-old-notice";
import { TranslationGuard } from "@/app/_ui/page/translation-guard";
import "./globals.css";

export const dynamic = "force-dynamic";

export const metadata: Metadata = {
  title: { default: "Corner Office", template: "%s · Corner Office" },
  description: "Negotiation games for a whole class.",
  icons: { icon: ["/favicon.ico", "/icon.svg"], apple: "/apple-touch-icon.png" },
  manifest: "/manifest.webmanifest",
};

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en-GB">
      <body>
        <TooOldNotice />
        {children}
        <Toasts />
        <TranslationGuard />
      </body>
    </html>
  );
}
