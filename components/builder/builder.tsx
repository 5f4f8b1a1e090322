"use client";

import type { ReactNode } from "react";
import { isUnanswered } from "@/lib/client/api";
import { useEditor } from "@/lib/client/editor";
import { useAnswer, useLastKnown } from "@/lib/client/queries";
import { newWrite, randomId } from "@/lib/client/writes";
import { changedFields } from "@/lib/json";
import type { BuilderView } from "@/lib/server/campaigns/creation";
import { dotted } from "@/lib/words";
import { PrintedCard } from "../play/printed-card";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { DraftNotice } from "../ui/draft-notice";
import { Fields } from "../ui/fields";
import { Input, Labelled } from "../ui/inputs";
import { Meter } from "../ui/meter";
import { Empty, Problem } from "../ui/states";
import { Choices } from "./choices";

export interface BuilderProps {
  /** Where each step is worked out. */
  path: string;
  errand: string;
  /** The one whose choices are being changed, and where its sheet is saved. */
  character?: { name: string; sheet: object; path: string };
  /** Where a new character is sent, and what goes with it. */
  into?: string;
  partyId?: string;
  onMade?: () => void;
  onClose: () => void;
}

interface Progress {
  name: string;
  actions: (string | object)[];
  step: string;
}

/** Every tap adds an action to a draft in the browser, so none is lost to a reload, and the server plays them all. */
export default function Builder({ path, errand, character, into, partyId, onMade, onClose }: BuilderProps): ReactNode {
  const editor = useEditor<Progress>({
    key: character ? `${character.path} ${errand}` : `${into} builder`,
    label: character ? `${character.name}’s choices` : "A new character",
    minor: true,
    stored: { name: "", actions: [], step: "" },
    onSaved: () => (onClose(), onMade?.()),
  });
  const { name, actions, step } = editor.value;
  const answer = useAnswer<BuilderView>(path, { sheet: character?.sheet, errand, actions, step });
  const view = useLastKnown(answer.data);
  const act = (action: string): void =>
    editor.change((now) => ({ actions: [...now.actions, action === "roll" ? `roll ${randomId()}` : action] }));
  const last = actions.at(-1);
  const typed = typeof last === "object" ? last : {};
  const type = (fields: object): void =>
    editor.change({
      actions: [...(typeof last === "object" ? actions.slice(0, -1) : actions), { ...typed, ...fields }],
    });
  const create = (all: Progress["actions"]): void =>
    editor.submit(newWrite("POST", into!, { draft: { name, actions: all }, partyId }));
  const title = character ? character.name : "A new character";
  const startAgain = (
    <Button look="quiet" onClick={() => (editor.discard(), character && onClose())}>
      {character ? "Discard" : "Start again"}
    </Button>
  );
  if (!view)
    return (
      <Dialog title={title} width="medium" onClose={onClose}>
        <Empty>
          {answer.error ? (
            <>
              <Problem error={answer.error} />
              {startAgain}
            </>
          ) : (
            "Loading…"
          )}
        </Empty>
      </Dialog>
    );

  const { steps, page, card, sheet, readyMade } = view;
  const at = steps.findIndex(({ key }) => key === page.key);
  const [previous, next] = [steps[at - 1], steps[at + 1]];
  const isCurrent = !answer.isPlaceholderData && !answer.error;
  const finish = (): void =>
    character
      ? editor.submit(newWrite("PATCH", character.path, { sheet, base: { sheet: character.sheet } }))
      : create(actions);
  const footer = (
    <div className="flex min-w-0 flex-1 flex-col gap-2">
      <dl className="flex gap-1.5 text-center">
        {[...(card.hp ? [{ label: "HP", value: card.hp.max }] : []), ...card.stats.slice(0, 3)].map(
          ({ label, value }) => (
            <div key={label} className="flex flex-1 items-baseline justify-center gap-1.5 rounded-lg bg-raised py-1">
              <dt className="text-[11px] font-semibold text-muted">{label}</dt>
              <dd className="font-bold">{value}</dd>
            </div>
          ),
        )}
      </dl>
      {editor.problem ? <DraftNotice editor={editor} /> : <Problem error={answer.error} />}
      {answer.error && isUnanswered(answer.error) && <Button onClick={() => void answer.refetch()}>Try again</Button>}
      {readyMade && at === 0 && (
        <Button look="suggested" onClick={() => create([...actions, readyMade.action])}>
          {readyMade.label}
        </Button>
      )}
      <div className="flex gap-2">
        {previous ? <Button onClick={() => editor.change({ step: previous.key })}>Back</Button> : startAgain}
        <Button
          look="primary"
          className="min-w-0 flex-1 shrink!"
          disabled={next ? answer.error !== null : !isCurrent}
          onClick={() => (next ? editor.change({ step: next.key }) : finish())}
        >
          <span className="truncate">
            {next ? `Next: ${next.title.toLowerCase()}` : character ? "Save the sheet" : "Join the party"}
          </span>
        </Button>
      </div>
    </div>
  );
  return (
    <Dialog title={name || title} width="medium" full footer={footer} onClose={onClose}>
      <div key={page.key} ref={toTop} className="flex flex-col gap-3">
        <div className="flex flex-col gap-1.5">
          <Meter share={(at + 1) / steps.length} className="bg-accent" />
          <div className="flex items-center justify-between gap-2">
            <div className="min-w-0">
              <h3 className="font-serif text-xl font-semibold">{steps[at]!.title}</h3>
              <p className="text-[13px] text-muted">{dotted(`Step ${at + 1} of ${steps.length}`, card.subtitle)}</p>
            </div>
            {page.pick && <Button onClick={() => act(page.pick!)}>Pick for me</Button>}
          </div>
          <p role="status" className="min-h-5 text-sm text-gold">
            {steps[at]!.left && `Still to choose: ${steps[at]!.left}.`}
          </p>
        </div>
        {!character && (at === 0 || !next) && (
          <Labelled label="Name">
            {(control) => (
              <Input
                {...control}
                maxLength={80}
                placeholder={view.suggestedName}
                value={name}
                onChange={({ target }) => editor.change({ name: target.value })}
              />
            )}
          </Labelled>
        )}
        <Choices page={page} act={act} />
        <Fields
          fields={page.fields}
          value={{ ...sheet, ...typed }}
          problems={answer.error?.fields}
          path="sheet."
          onChange={(changed) => type(changedFields({ ...sheet, ...typed }, changed) ?? {})}
        />
        {!next && (
          <Review
            view={{ ...view, card: { ...card, name: name || card.name } }}
            isNew={!character}
            onStep={(key) => editor.change({ step: key })}
          />
        )}
      </div>
    </Dialog>
  );
}

function toTop(step: HTMLElement | null): void {
  step?.parentElement?.scrollTo(0, 0);
}

function Review({
  view: { steps, page, card },
  isNew,
  onStep,
}: {
  view: BuilderView;
  isNew: boolean;
  onStep: (key: string) => void;
}): ReactNode {
  return (
    <>
      {steps
        .filter(({ left }) => left)
        .map(({ key, left }) => (
          <Button key={key} look="suggested" size="small" onClick={() => onStep(key)}>
            Choose {left}
          </Button>
        ))}
      {isNew ? (
        <PrintedCard card={card} />
      ) : (
        <ul aria-label="What changed" className="flex flex-col gap-1">
          {page.changes.map((change) => (
            <li key={change}>{change}</li>
          ))}
          {page.changes.length === 0 && <li className="text-muted">No number or power has changed.</li>}
        </ul>
      )}
    </>
  );
}
