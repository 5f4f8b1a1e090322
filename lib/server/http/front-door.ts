import { randomBytes } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";

/** Runs before Next.js sees a request: settles which headers can be believed, and sets the page's policy. */
export function prepareRequest(
  request: IncomingMessage,
  response: ServerResponse,
  options: { trustProxy: boolean; dev: boolean },
): void {
  const { headers } = request;
  // A proxy adds its own word last. Anything before that came from the client.
  const forwarded = (name: string): string | undefined =>
    options.trustProxy
      ? String(headers[name] ?? "")
          .split(",")
          .at(-1)
          ?.trim() || undefined
      : undefined;
  headers["x-forwarded-for"] = forwarded("x-forwarded-for") ?? request.socket.remoteAddress;
  headers["x-forwarded-proto"] = forwarded("x-forwarded-proto") ?? "http";
  headers["x-forwarded-host"] = forwarded("x-forwarded-host") ?? headers.host;

  const nonce = randomBytes(16).toString("base64");
  const policy = [
    "default-src 'self'",
    `script-src 'self' 'nonce-${nonce}'${options.dev ? " 'unsafe-eval'" : ""}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
  // Next.js reads the nonce for its own scripts from the request.
  headers["content-security-policy"] = policy;
  response.setHeader("Content-Security-Policy", policy);
  response.setHeader("X-Content-Type-Options", "nosniff");
  response.setHeader("Referrer-Policy", "same-origin");
}
