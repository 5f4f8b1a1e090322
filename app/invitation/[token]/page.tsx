import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/states";

export const metadata: Metadata = { title: "Your invitation" };

/** A button stands before the sign-in, because a chat app's preview would use the link up. */
export default async function Page({ params }: { params: Promise<{ token: string }> }): Promise<ReactNode> {
  const accept = (
    <form action={`/sign-in/${encodeURIComponent((await params).token)}`}>
      <Button type="submit" look="primary">
        Sign in on this device
      </Button>
    </form>
  );
  return (
    <Notice title="Referee on Tableside" action={accept}>
      This link works once, so use it on the laptop that you run your games from.
    </Notice>
  );
}
