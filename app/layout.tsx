import type { Metadata, Viewport } from "next";
import type { ReactNode } from "react";
import { Providers } from "@/components/ui/providers";
import "./globals.css";
import { OldBrowserNotice } from "../components/ui/old-browser-notice";

/** Each page carries its own script nonce, so none can be made ahead of time. */
export const dynamic = "force-dynamic";

export const metadata: Metadata = { title: { template: "%s · Tableside", default: "Tableside" } };
export const viewport: Viewport = { viewportFit: "cover" };

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <body>
        <OldBrowserNotice />
        <Providers>{children}</Providers>
      </body>
    </html>
  );
}
