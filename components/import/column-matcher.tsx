"use client";

import type { ReactNode } from "react";
import { Labelled, Select } from "@/components/ui/inputs";
import type { RowKind, SheetShape } from "@/lib/import/finds";
import type { SheetChoices } from "./import-dialog";

export function ColumnMatcher({
  sheets,
  choices,
  onChange,
}: {
  sheets: SheetShape[];
  choices: SheetChoices;
  onChange: (choices: SheetChoices) => void;
}): ReactNode {
  const unsure =
    choices.columns !== undefined ||
    choices.rows !== undefined ||
    sheets.some(({ columns }) => columns.some(({ key }) => !key));
  return (
    <details open={unsure} className="rounded-xl border border-line px-3.5 py-2">
      <summary className="touch-target content-center font-semibold">Match the columns</summary>
      {sheets.slice(0, 5).map(({ file, rows, columns, choices: known }) => (
        <div key={file} className="my-2 grid grid-cols-[repeat(auto-fill,minmax(9rem,1fr))] gap-3">
          <Labelled label="Each row is" hint={file}>
            {(control) => (
              <Select {...control} value={rows} onChange={({ target }) => onChange({ rows: target.value as RowKind })}>
                <option value="creatures">a creature</option>
                <option value="characters">a character</option>
              </Select>
            )}
          </Labelled>
          {columns.map(({ heading, key, example }, index) => (
            <Labelled key={index} label={heading} hint={example}>
              {(control) => (
                <Select
                  {...control}
                  value={key}
                  onChange={({ target }) =>
                    onChange({ rows, columns: { ...choices.columns, [heading]: target.value } })
                  }
                >
                  <option value="">Leave it out</option>
                  {known.map(({ value, label }) => (
                    <option key={value} value={value}>
                      {label}
                    </option>
                  ))}
                </Select>
              )}
            </Labelled>
          ))}
        </div>
      ))}
    </details>
  );
}
