"use client";

import { useContext, type ReactNode } from "react";
import { MenuButton } from "../ui/menu";
import { useCampaign, charactersAt } from "../campaign/context";
import { useLines } from "../play/lines";
import { usePage, InSecret } from "./page-context";
import { Button } from "../ui/button";
import { toast } from "../ui/toasts";

/** `line` shows it to everyone, and the menu beside it to one phone. */
export function ShowButton({ line }: { line: string }): ReactNode {
  const { view } = useCampaign();
  const { send } = useLines();
  const [{ still }, inSecret] = [usePage(), useContext(InSecret)];
  if (still || inSecret) return null;
  const show = (to?: { id: string; name: string }): void =>
    send(to ? `${line} to @${to.id}` : line, [], () =>
      toast({ id: "shown", text: to ? `It is on ${to.name}’s phone.` : "Players are seeing it." }),
    );
  const party = charactersAt(view);
  return (
    <span className="inline-flex shrink-0 font-sans">
      <Button size="small" className="rounded-r-none" onClick={() => show()}>
        Show players
      </Button>
      <MenuButton
        aria-label="Show to one player"
        className="-ml-px rounded-l-none px-1.5!"
        items={party}
        onChoose={(id) => show(party.find((each) => each.id === id))}
      >
        ▾
      </MenuButton>
    </span>
  );
}
