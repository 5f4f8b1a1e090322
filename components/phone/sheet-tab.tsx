"use client";

import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import type { ReactNode } from "react";
import { ActionGroups } from "@/components/play/actions";
import { AttackCard } from "@/components/play/attack-card";
import { useLines } from "@/components/play/lines";
import { Sections } from "@/components/play/stat-block";
import { ChipTags, HpBar } from "@/components/play/vitals";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Checkbox, Input } from "@/components/ui/inputs";
import { Panel } from "@/components/ui/panel";
import { Problem } from "@/components/ui/states";
import type { CardView } from "@/lib/rules/views/card";

export const GEAR = "Gear";
const URGENT = ["Last gasp", "Engaged"];

export function SheetTab({ sheet }: { sheet: CardView }): ReactNode {
  const { ownDice, setOwnDice } = useLines();
  const [changing, setChanging] = useState<"-" | "+" | null>(null);
  const { hp, chips } = sheet;
  const stats = sheet.stats.length > 4 ? sheet.stats.filter(({ label }) => label !== "Initiative") : sheet.stats;
  return (
    <>
      <Panel aria-label="Hit points" className="flex flex-col gap-3 p-3.5 empty:hidden">
        {hp && (
          <>
            <div className="flex items-center justify-between">
              <Button aria-label="Take damage" className="size-12! text-xl" onClick={() => setChanging("-")}>
                −
              </Button>
              <p className="text-base text-muted">
                <b className="text-[42px] leading-none font-bold text-ink">{hp.now}</b> / {hp.max} hp
              </p>
              <Button aria-label="Heal" className="size-12! text-xl" onClick={() => setChanging("+")}>
                +
              </Button>
            </div>
            <HpBar hp={hp} />
          </>
        )}
        {chips.length > 0 && <ChipTags chips={chips} />}
      </Panel>
      <dl className="flex gap-2">
        {stats.map(({ label, value }) => (
          <div key={label} className="flex-auto rounded-xl border border-line bg-panel px-1 py-2 text-center">
            <dt className="text-[11px] font-semibold tracking-wider text-muted uppercase">{label}</dt>
            <dd className="text-2xl font-bold">{value}</dd>
          </div>
        ))}
      </dl>
      <ActionGroups groups={sheet.actions.filter(({ label }) => URGENT.includes(label))} />
      {sheet.attacks.map((attack, index) => (
        <FoldedAttack key={attack.name + index} attack={attack} />
      ))}
      <Sections sections={sheet.sections.filter(({ title }) => title !== GEAR)} />
      <ActionGroups groups={sheet.actions.filter(({ label }) => !URGENT.includes(label))} />
      <Checkbox label="I roll real dice" checked={ownDice} onChange={({ target }) => setOwnDice(target.checked)} />
      {changing && <HpDialog id={sheet.id} sign={changing} onClose={() => setChanging(null)} />}
    </>
  );
}

/** A line on the sheet, which opens to its targets. */
function FoldedAttack({ attack }: { attack: CardView["attacks"][number] }): ReactNode {
  const [open, setOpen] = useState(false);
  if (open && attack.targets.length > 0) return <AttackCard attack={attack} onRolled={() => setOpen(false)} />;
  return (
    <div className="flex items-center justify-between gap-3 border-t border-line pt-2.5">
      <div className="min-w-0">
        <p className="text-base font-semibold">
          {attack.name} <span className="text-xs font-normal text-muted">{attack.state}</span>
        </p>
        <p className="text-[13px] text-muted">{attack.summary}</p>
      </div>
      {attack.targets.length > 0 && (
        <Button aria-label={`Attack with ${attack.name}`} onClick={() => setOpen(true)}>
          Attack
        </Button>
      )}
    </div>
  );
}

function HpDialog({ id, sign, onClose }: { id: string; sign: "-" | "+"; onClose: () => void }): ReactNode {
  const { run } = useLines();
  const [amount, setAmount] = useState("");
  const change = useMutation({
    mutationFn: (verb: string) => run(`@${id} ${verb}${amount.trim()}`),
    onSuccess: onClose,
  });
  return (
    <Dialog title={sign === "-" ? "Take damage" : "Heal"} onClose={onClose}>
      <form
        onSubmit={(event) => (event.preventDefault(), change.isPending || change.mutate(sign))}
        className="flex flex-col gap-3"
      >
        <Input
          data-focus
          aria-label="Amount"
          inputMode="numeric"
          className="h-14! w-full text-center text-2xl! font-bold"
          value={amount}
          onChange={({ target }) => setAmount(target.value)}
        />
        <Problem error={change.error} />
        <Button type="submit" look="primary">
          {sign === "-" ? "Take it" : "Heal it"}
        </Button>
        {sign === "+" && (
          <Button disabled={change.isPending} onClick={() => change.mutate("temp ")}>
            As temporary hit points
          </Button>
        )}
      </form>
    </Dialog>
  );
}
