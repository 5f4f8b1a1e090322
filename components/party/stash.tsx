"use client";

import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { ActionButton, ActionButtons } from "@/components/play/actions";
import { useLines } from "@/components/play/lines";
import { inPiles, LootRow } from "@/components/play/loot-row";
import { Button } from "@/components/ui/button";
import { Input } from "@/components/ui/inputs";
import { Caption, Panel } from "@/components/ui/panel";
import { Problem } from "@/components/ui/states";
import { goldIn } from "@/lib/gold";
import { quoted } from "@/lib/words";
import { useLineBox } from "../play/line-form";
import { MenuButton } from "../ui/menu";

export function Stash(): ReactNode {
  const { stash, rows, bench } = useCampaign().view;
  const { coins, items, hoards } = stash;
  const members = [...rows.filter(({ character }) => character), ...bench];
  const { send } = useLines();
  const box = useLineBox("stash");
  const piles = inPiles(items);
  const priced = items.filter(({ value }) => value !== null);
  const worth = priced.reduce((sum, { value }) => sum + value!, 0);
  const add = (): void =>
    box.send((text) => {
      const gold = goldIn(text);
      return gold === null ? `stash add ${quoted(text)}` : `stash ${gold < 0 ? gold : `+${gold}`}`;
    });

  return (
    <Panel aria-label="Stash" className="flex flex-col gap-2.5 p-3.5">
      <div className="flex items-baseline justify-between">
        <Caption>The party’s stash</Caption>
        <p className="text-muted">
          <b className="text-xl font-bold text-ink">{coins.toLocaleString("en")}</b> gp
        </p>
      </div>
      {coins > 0 && (
        <ActionButtons
          actions={[
            {
              label: "Split the coins evenly",
              line: "stash split",
              hint: "Among the living who are here, hirelings aside",
            },
          ]}
        />
      )}
      {hoards.map((hoard) => (
        <div key={hoard.id} className="flex flex-col gap-2 rounded-xl border border-dashed border-gold p-3">
          <p className="text-sm font-semibold">
            Type {hoard.type} hoard <span className="font-normal text-muted">· players cannot see it yet</span>
          </p>
          <ul className="order-last">
            {hoard.coins > 0 && <LootRow item={{ name: "Coins", value: hoard.coins }} />}
            {[...hoard.gems, ...hoard.extraordinary, ...hoard.magic].map((item, index) => (
              <LootRow key={index} item={item} />
            ))}
          </ul>
          <ActionButtons
            actions={[
              { label: "Reveal", line: `stash reveal @${hoard.id}` },
              { label: "Throw away", line: `stash drop @${hoard.id}` },
            ]}
          />
        </div>
      ))}
      <ul className="flex flex-col gap-1 empty:hidden">
        {piles.map(({ item, ids }) => (
          <LootRow key={ids[0]} item={item} count={ids.length}>
            {item.value !== null && (
              <ActionButton
                aria-label={`Sell ${ids.length > 1 ? "one " : ""}${item.name}`}
                action={{ label: ids.length > 1 ? "Sell one" : "Sell", line: `stash sell @${item.id}` }}
              />
            )}
            <MenuButton
              aria-label={`Give ${item.name} to`}
              items={members}
              onChoose={(id) => send(`@${id} take @${item.id}`)}
            >
              Give to…
            </MenuButton>
            <ActionButton
              look="quiet"
              aria-label={`Remove ${item.name}`}
              action={{ label: "✕", line: `stash drop @${item.id}` }}
            />
          </LootRow>
        ))}
      </ul>
      {priced.length > 1 && (
        <ActionButtons
          actions={[
            {
              label: `Sell all ${priced.length} priced things, for ${worth.toLocaleString("en")} gp`,
              line: `stash sell ${priced.map(({ id }) => `@${id}`).join(" ")}`,
            },
          ]}
        />
      )}
      <form onSubmit={(event) => (event.preventDefault(), add())} className="flex gap-2">
        <Input
          aria-label="Gold or an item"
          placeholder="+50, -20, or an item"
          value={box.typed}
          onChange={({ target }) => box.setTyped(target.value)}
        />
        <Button type="submit">Add</Button>
      </form>
      <Problem error={box.error} />
    </Panel>
  );
}
