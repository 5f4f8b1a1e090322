"use client";

import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { ActionButton, ActionButtons } from "@/components/play/actions";
import { useLines } from "@/components/play/lines";
import { LootRow } from "@/components/play/loot-row";
import { Button } from "@/components/ui/button";
import { Input, Select } from "@/components/ui/inputs";
import { Caption, Panel } from "@/components/ui/panel";
import { Problem } from "@/components/ui/states";
import { quoted } from "@/lib/words";

export function Stash(): ReactNode {
  const { stash, rows, bench } = useCampaign().view;
  const { coins, items, hoards } = stash;
  const members = [...rows.filter(({ character }) => character), ...bench];
  const { run, send } = useLines();
  const [typed, setTyped] = useState("");
  const add = useMutation({
    mutationFn() {
      const [, sign, gold] = /^\s*([+−-]?)\s*(\d+)\s*(?:gp)?\s*$/i.exec(typed) ?? [];
      return run(gold ? `stash ${sign && sign !== "+" ? "-" : "+"}${gold}` : `stash add ${quoted(typed)}`);
    },
    onSuccess: () => setTyped(""),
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
        {items.map((item) => (
          <LootRow key={item.id} item={item}>
            <Select
              aria-label={`Give ${item.name} to`}
              className="h-7! w-24 text-[13px]"
              value=""
              onChange={({ target }) => send(`@${target.value} take @${item.id}`)}
            >
              <option value="">Give to…</option>
              {members.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </Select>
            <ActionButton
              look="quiet"
              aria-label={`Remove ${item.name}`}
              action={{ label: "✕", line: `stash drop @${item.id}` }}
            />
          </LootRow>
        ))}
      </ul>
      <form onSubmit={(event) => (event.preventDefault(), add.isPending || add.mutate())} className="flex gap-2">
        <Input
          aria-label="Gold or an item"
          placeholder="+50, -20, or an item"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button type="submit">Add</Button>
      </form>
      <Problem error={add.error} />
    </Panel>
  );
}
