import type { ReactNode } from "react";
import { encode } from "uqr";

/** Always dark on white, since cameras cannot be relied on to read it the other way round. */
export function QrCode({ text, className }: { text: string; className?: string }): ReactNode {
  const { size, data } = encode(text, { border: 3 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg
      role="img"
      aria-label={`QR code for ${text}`}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className={className}
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join("")} fill="#000" />
    </svg>
  );
}
