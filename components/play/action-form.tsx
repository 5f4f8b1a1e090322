"use client";
import type { ReactNode } from "react";
import type { Action, ActionForm } from "@/lib/rules/engine/cards";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Fields, problemAt } from "../ui/fields";
import { useLineForm } from "./line-form";
import { LineProblem } from "./line-problem";
import { useLines } from "./lines";
import { changedFields } from "@/lib/json";
import { withAnswers } from "@/lib/answers";

export function ActionFormDialog({
  action,
  form,
  onClose,
}: {
  action: Action;
  form: ActionForm;
  onClose: () => void;
}): ReactNode {
  const { roll, ownDice } = useLines();
  const title = form.title ?? action.label.replace("…", "");
  const answers = useLineForm(action.line, title, form.values, onClose, form.fields);
  const { base, problem } = answers;
  const value = withoutLostChoices(answers.value, form);
  const line = form.onlyChanges
    ? withAnswers(action.line, changedFields(base, value) ?? {}, { keepEmpty: true })
    : withAnswers(action.line, value);
  const withOwnDice = (): void =>
    roll({ title, ...action.ownDice, line, outcomes: null, onDone: () => (answers.discard(), onClose()) }, true);
  const submit = (): void => (action.rolls && ownDice ? withOwnDice() : answers.sendLine(() => line));
  const marked = form.fields.some(({ key }) => problemAt(problem?.fields ?? {}, key));

  const footer = (
    <>
      <div className="mr-auto">
        <LineProblem form={answers} marked={marked} />
      </div>
      {answers.dirty && (
        <Button look="quiet" onClick={() => (answers.discard(), onClose())}>
          Discard
        </Button>
      )}
      {action.rolls && <Button onClick={withOwnDice}>My dice</Button>}
      <Button look="primary" onClick={submit}>
        {form.submit ?? (action.rolls ? "Roll" : "Done")}
      </Button>
    </>
  );
  return (
    <Dialog title={title} width="medium" footer={footer} onClose={onClose}>
      <form data-focus-first onSubmit={(event) => (event.preventDefault(), submit())} className="flex flex-col gap-3">
        {form.hint && <p className="text-sm text-muted">{form.hint}</p>}
        <Fields fields={form.fields} value={value} onChange={answers.change} problems={problem?.fields} />
        <button type="submit" hidden />
      </form>
    </Dialog>
  );
}

/** A form keeps its answers while it is closed, and what was chosen may have been sold or killed since. */
function withoutLostChoices(value: object, { fields, values }: ActionForm): object {
  const [chosen, usual] = [new Map(Object.entries(value)), new Map(Object.entries(values))];
  const lost = fields.filter(
    (field) =>
      field.type === "choice" &&
      usual.has(field.key) &&
      !field.options.some((option) => option.value === String(chosen.get(field.key))),
  );
  return { ...value, ...Object.fromEntries(lost.map(({ key }) => [key, usual.get(key)])) };
}
