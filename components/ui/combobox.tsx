"use client";

import { Combobox } from "@base-ui/react/combobox";
import type { ComponentProps, ReactNode } from "react";
import { Input } from "./inputs";
import { useTopLayer } from "./layers";
import { POPUP, POPUP_ITEM } from "./menu";

const MOST_SHOWN = 100;

interface Props extends Omit<ComponentProps<"input">, "value" | "onChange"> {
  names: string[];
  value: string;
  onChange: (name: string) => void;
}

/** Picks one of very many names, by typing a part of it. */
export function NamePicker({ names, value, onChange, ...input }: Props): ReactNode {
  return (
    <Combobox.Root
      items={names}
      limit={MOST_SHOWN}
      autoHighlight
      value={value || null}
      onValueChange={(name) => onChange(name ?? "")}
    >
      <Combobox.Input render={<Input placeholder="Type a name" {...input} />} />
      <Combobox.Portal container={useTopLayer()}>
        <Combobox.Positioner positionMethod="fixed" align="start" sideOffset={4} className="z-50">
          <Combobox.Popup className={POPUP}>
            <Combobox.Empty className="px-3 text-muted not-empty:py-1.5">Nothing is called that.</Combobox.Empty>
            <Combobox.List>
              {(name: string) => (
                <Combobox.Item key={name} value={name} className={POPUP_ITEM}>
                  {name}
                </Combobox.Item>
              )}
            </Combobox.List>
          </Combobox.Popup>
        </Combobox.Positioner>
      </Combobox.Portal>
    </Combobox.Root>
  );
}
