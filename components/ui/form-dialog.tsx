"use client";

import type { ComponentProps, ReactNode } from "react";
import type { Editor } from "@/lib/client/editor";
import { Button } from "./button";
import { Dialog } from "./dialog";
import { DraftNotice } from "./draft-notice";
import { reveal } from "./reveal";

interface Props extends Pick<ComponentProps<typeof Dialog>, "title" | "width" | "children" | "onClose"> {
  confirm: string;
  editor: Editor<object>;
  /** It makes something that does not exist yet. */
  isNew?: boolean;
  /** For a form that is not sent as an edit. */
  onSubmit?: (() => void) | undefined;
}

/** Closing it saves an edit, and keeps something new as a draft. Only Discard throws away what was typed. */
export function FormDialog({
  confirm,
  editor,
  isNew = false,
  onSubmit,
  onClose,
  children,
  ...dialog
}: Props): ReactNode {
  const { dirty, sending, problem } = editor;
  const submit = onSubmit ?? (dirty ? () => editor.submit() : onClose);
  const footer = (
    <>
      <div className="mr-auto min-w-0">{!problem?.current && <DraftNotice editor={editor} />}</div>
      <Button look="quiet" onClick={() => (editor.discard(), onClose())}>
        {dirty ? "Discard" : "Cancel"}
      </Button>
      <Button look="primary" onClick={submit}>
        {confirm}
      </Button>
    </>
  );
  // With no link it would stay open for good. Its draft goes on by itself, so a second Esc can close it.
  const canLeave = !dirty || isNew || (sending && problem !== null);
  return (
    <Dialog {...dialog} footer={footer} onClose={canLeave ? onClose : submit}>
      <form onSubmit={(event) => (event.preventDefault(), submit())} className="flex flex-col gap-3">
        {problem?.current && (
          <div ref={reveal}>
            <DraftNotice editor={editor} />
          </div>
        )}
        {children}
        <button type="submit" hidden />
      </form>
    </Dialog>
  );
}
