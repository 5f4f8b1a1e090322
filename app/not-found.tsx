import type { ReactNode } from "react";
import { LinkButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/states";

export default function NotFound(): ReactNode {
  return (
    <Notice title="Nothing is here" action={<LinkButton href="/">Back to the start</LinkButton>}>
      The address may be mistyped, or what it led to was deleted.
    </Notice>
  );
}
