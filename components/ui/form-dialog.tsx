"use client";

import type { ComponentProps, ReactNode } from "react";
import type { ApiError } from "@/lib/client/api";
import { Button } from "./button";
import { Dialog } from "./dialog";
import { Problem } from "./states";

interface Props extends Pick<ComponentProps<typeof Dialog>, "title" | "width" | "children" | "onClose"> {
  confirm: string;
  /** Something has been typed. */
  dirty: boolean;
  write: { error: ApiError | null; isPending: boolean };
  onSubmit: () => void;
}

/** Closing it keeps what was typed, as confirming does. Only Discard throws that away. */
export function FormDialog({ confirm, dirty, write, onSubmit, onClose, children, ...dialog }: Props): ReactNode {
  const submit = (): void => void (write.isPending || onSubmit());
  const problems = Object.values(write.error?.fields ?? {});
  const summary =
    problems.length === 0
      ? write.error
      : {
          message:
            problems.length === 1 ? `Not saved. ${problems[0]}` : `Not saved: ${problems.length} fields need a look.`,
        };
  const footer = (
    <>
      <div className="mr-auto">
        <Problem error={summary} />
      </div>
      <Button look="quiet" onClick={onClose}>
        {dirty ? "Discard" : "Cancel"}
      </Button>
      <Button look="primary" disabled={write.isPending} onClick={submit}>
        {confirm}
      </Button>
    </>
  );
  return (
    <Dialog {...dialog} footer={footer} onClose={dirty ? submit : onClose}>
      <form onSubmit={(event) => (event.preventDefault(), submit())} className="flex flex-col gap-3">
        {children}
        <button type="submit" hidden />
      </form>
    </Dialog>
  );
}
