"use client";

import type { ReactNode } from "react";
import { useLines } from "@/components/play/lines";
import { Fields } from "@/components/ui/fields";
import { FormDialog } from "@/components/ui/form-dialog";
import { Loaded } from "@/components/ui/states";
import { useEditor } from "@/lib/client/editor";
import type { Field } from "@/lib/rules/engine/forms";
import type { OwnSheet } from "@/lib/rules/views/players";
import { useSheetForm } from "./sheet-form";

/** The ruleset's own form, or only its gear. */
export function SheetEditor({
  sheet,
  onlyGear = false,
  onClose,
}: {
  sheet: OwnSheet;
  onlyGear?: boolean;
  onClose: () => void;
}): ReactNode {
  const { path } = useLines();
  const form = useSheetForm();
  const editor = useEditor({
    key: `${path} ${sheet.id} ${onlyGear ? "gear" : "sheet"}`,
    path: `${path}/sheets/${sheet.id}`,
    label: `${sheet.name}’s sheet`,
    stored: { sheet: sheet.sheet },
    fields: form.data,
    onSaved: onClose,
  });
  const within = (fields: Field[]): Field[] =>
    onlyGear
      ? fields.flatMap((field) => (field.type === "section" && field.placement === "carried" ? field.fields : []))
      : fields;
  return (
    <FormDialog
      title={onlyGear ? "Gear" : `Edit ${sheet.name}`}
      width="medium"
      confirm="Done"
      editor={editor}
      onClose={onClose}
    >
      <Loaded query={form}>
        {(fields) => (
          <Fields
            fields={within(fields)}
            value={editor.value.sheet}
            onChange={(changed) => editor.change({ sheet: changed })}
            problems={editor.problem?.fields}
            path="sheet."
          />
        )}
      </Loaded>
    </FormDialog>
  );
}
