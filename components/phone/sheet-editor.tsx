"use client";

import { useState } from "react";
import type { ReactNode } from "react";
import { useLines } from "@/components/play/lines";
import { Fields } from "@/components/ui/fields";
import { FormDialog } from "@/components/ui/form-dialog";
import { Loaded } from "@/components/ui/states";
import { changedFields, sheetPatch } from "@/lib/client/api";
import { useApi, useWrite } from "@/lib/client/queries";
import type { Field } from "@/lib/rules/forms";
import type { OwnSheet } from "@/lib/rules/views/players";

/** The ruleset's own form, or one section of it. */
export function SheetEditor({
  sheet,
  section,
  onClose,
}: {
  sheet: OwnSheet;
  section?: string;
  onClose: () => void;
}): ReactNode {
  const { patch } = useLines();
  const form = useApi<Field[]>("/seat/sheet-form");
  const [first] = useState(sheet.sheet);
  const [value, setValue] = useState(first);
  const dirty = changedFields(first, value) !== undefined;
  const save = useWrite(async () => (dirty && (await patch(sheet.id, sheetPatch(first, value))), onClose()));
  const within = (fields: Field[]): Field[] =>
    section
      ? fields.flatMap((field) => (field.type === "section" && field.label === section ? field.fields : []))
      : fields;
  return (
    <FormDialog
      title={section ?? `Edit ${sheet.name}`}
      width="medium"
      confirm="Done"
      dirty={dirty}
      write={save}
      onSubmit={() => save.mutate()}
      onClose={onClose}
    >
      <Loaded query={form}>
        {(fields) => (
          <Fields
            fields={within(fields)}
            value={value}
            onChange={setValue}
            problems={save.error?.fields}
            path="sheet."
          />
        )}
      </Loaded>
    </FormDialog>
  );
}
