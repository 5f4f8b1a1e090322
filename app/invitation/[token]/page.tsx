import { headers } from "next/headers";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Button, LinkButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/states";
import { displacedBy } from "@/lib/server/access/sign-ins";

export const metadata: Metadata = { title: "Your invitation" };

/** A button stands before the sign-in, because a chat app's preview would use the link up. */
export default async function Page({ params }: { params: Promise<{ token: string }> }): Promise<ReactNode> {
  const { token } = await params;
  const displaced = await displacedBy(token, await headers());
  const accept = (
    <form action={`/sign-in/${encodeURIComponent(token)}`} className="flex flex-wrap justify-center gap-2">
      {displaced && <input type="hidden" name="replace" value="yes" />}
      {displaced && <LinkButton href="/">Stay as {displaced}</LinkButton>}
      <Button type="submit" look="primary">
        {displaced ? `Sign ${displaced} out, and go on` : "Sign in on this device"}
      </Button>
    </form>
  );
  return (
    <Notice title="Referee on Tableside" action={accept}>
      {displaced
        ? `This browser is signed in as ${displaced}, and the link is another referee’s. If you go on, ${displaced}’s campaigns will need a new link to open here.`
        : "This link works once, so use it on the device that you run your games from."}
    </Notice>
  );
}
