"use client";
import { useMutation } from "@tanstack/react-query";
import dynamic from "next/dynamic";
import { useState } from "react";
import type { ReactNode } from "react";
import { changedFields } from "@/lib/client/api";
import type { Action, ActionForm } from "@/lib/rules/fight/cards";
import { quoted } from "@/lib/words";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Fields } from "../ui/fields";
import { Problem } from "../ui/states";
import { useLines } from "./lines";

// Only the referee names creatures, so phones need not load the bestiary's code.
const FieldsWithCreatures = dynamic(() =>
  import("../bestiary/creature-fields").then((module) => module.CreatureFields),
);

/** The words that a form's answers add to a line. */
function wordsOf({ values: first, onlyChanges }: ActionForm, values: object): string[] {
  const answers = Object.entries(onlyChanges ? (changedFields(first, values) ?? {}) : values).filter(
    ([, value]) => value !== undefined,
  );
  const wordOf = ([key, value]: [string, unknown]): string => {
    if (typeof value === "boolean") return value ? key : onlyChanges ? `${key}=no` : "";
    const said = Array.isArray(value) ? value.join(",") : String(value ?? "");
    const word =
      (key === "target" && said.startsWith("@")) || Array.isArray(value) || /^[@\w.+-]*$/.test(said)
        ? said
        : quoted(said);
    return key === "target" ? word : word || onlyChanges ? `${key}=${word}` : "";
  };
  return answers
    .sort(([a], [b]) => Number(b === "target") - Number(a === "target"))
    .map(wordOf)
    .filter(Boolean);
}

export function ActionFormDialog({
  action,
  form,
  onClose,
}: {
  action: Action;
  form: ActionForm;
  onClose: () => void;
}): ReactNode {
  const { run, roll, ownDice } = useLines();
  const [values, setValues] = useState(form.values);
  const title = form.title ?? action.label.replace("…", "");
  const line = [action.line, ...wordsOf(form, values)].join(" ");
  const send = useMutation({ mutationFn: () => run(line), onSuccess: onClose });
  const withOwnDice = (): void => (onClose(), roll({ title, line, outcomes: null }, true));
  const submit = (): void => void (action.rolls && ownDice ? withOwnDice() : send.isPending || send.mutate());
  const footer = (
    <>
      <div className="mr-auto">
        <Problem error={send.error} />
      </div>
      {action.rolls && <Button onClick={withOwnDice}>My dice</Button>}
      <Button look="primary" disabled={send.isPending} onClick={submit}>
        {action.rolls ? "Roll" : "Done"}
      </Button>
    </>
  );
  return (
    <Dialog title={title} width="medium" footer={footer} onClose={onClose}>
      <form onSubmit={(event) => (event.preventDefault(), submit())} className="flex flex-col gap-3">
        {form.hint && <p className="text-sm text-muted">{form.hint}</p>}
        {form.fields.some(({ type }) => type === "creature") ? (
          <FieldsWithCreatures fields={form.fields} value={values} onChange={setValues} />
        ) : (
          <Fields fields={form.fields} value={values} onChange={setValues} />
        )}
        <button type="submit" hidden />
      </form>
    </Dialog>
  );
}
