import type { ReactNode } from "react";
import { QrCode } from "../ui/qr-code";
import { reveal } from "../ui/reveal";

export function SharedLink({ url, label, children }: { url: string; label: string; children: ReactNode }): ReactNode {
  return (
    <div key={url} ref={reveal} className="flex items-center gap-4">
      <QrCode text={url} className="w-40 shrink-0 rounded-lg" />
      <p className="min-w-0 text-sm text-muted">
        {children}
        <output aria-label={label} className="mt-2 block break-all text-ink select-all">
          {url}
        </output>
      </p>
    </div>
  );
}
