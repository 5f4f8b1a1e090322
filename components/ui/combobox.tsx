"use client";

import { Autocomplete } from "@base-ui/react/autocomplete";
import type { ComponentProps, ReactNode } from "react";
import { folded } from "@/lib/words";
import { Input } from "./inputs";
import { useTopLayer } from "./layers";
import { POPUP, POPUP_ITEM } from "./menu";

const MOST_SHOWN = 100;

interface Props extends Omit<ComponentProps<"input">, "value" | "onChange"> {
  names: string[];
  value: string;
  onChange: (name: string) => void;
}

/** A text box that offers names, those that start with what is typed first. */
export function NamePicker({ names, value, onChange, ...input }: Props): ReactNode {
  const typed = folded(value.trim());
  const place = (name: string): number => folded(name).indexOf(typed);
  const found = names.filter((name) => place(name) >= 0).sort((a, b) => Math.sign(place(a)) - Math.sign(place(b)));
  return (
    <Autocomplete.Root
      mode="none"
      items={found.slice(0, MOST_SHOWN)}
      autoHighlight
      openOnInputClick
      value={value}
      // Esc would clear the box. It belongs to the dialog.
      onValueChange={(text, details) =>
        details.reason === "escape-key" ? (details.cancel(), details.allowPropagation()) : onChange(text)
      }
    >
      <Autocomplete.Input
        render={<Input placeholder="Type a name" onFocus={({ target }) => target.select()} {...input} />}
      />
      <Autocomplete.Portal container={useTopLayer()}>
        <Autocomplete.Positioner positionMethod="fixed" align="start" sideOffset={4} className="z-50">
          <Autocomplete.Popup className={POPUP}>
            <Autocomplete.Empty className="px-3 text-muted not-empty:py-1.5">
              Nothing is called that.
            </Autocomplete.Empty>
            <Autocomplete.List>
              {(name: string) => (
                <Autocomplete.Item key={name} value={name} className={POPUP_ITEM}>
                  {name}
                </Autocomplete.Item>
              )}
            </Autocomplete.List>
          </Autocomplete.Popup>
        </Autocomplete.Positioner>
      </Autocomplete.Portal>
    </Autocomplete.Root>
  );
}
