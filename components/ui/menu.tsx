"use client";

import { Menu } from "@base-ui/react/menu";
import type { ComponentProps, ReactNode } from "react";
import { Button } from "./button";
import { useTopLayer } from "./layers";

export const POPUP =
  "max-h-[min(32rem,var(--available-height))] min-w-40 overflow-y-auto rounded-xl border border-line bg-panel p-1 text-ink shadow-xl outline-none";
export const POPUP_ITEM =
  "touch-target flex cursor-pointer items-center rounded-lg px-3 py-1.5 outline-none data-highlighted:bg-raised data-highlighted:text-gold";

interface Props extends Omit<ComponentProps<typeof Button>, "onSelect"> {
  items: { id: string; name: string }[];
  onChoose: (id: string) => void;
  /** Where the focus goes afterwards. Without it the button gets it back after keys alone, so that Enter stays free. */
  finalFocus?: () => HTMLElement;
}

/** A button that opens a list of deeds. Unlike a select, it does nothing until one is picked. */
export function MenuButton({ items, onChoose, finalFocus, children, ...button }: Props): ReactNode {
  return (
    <Menu.Root modal={false}>
      <Menu.Trigger render={<Button size="small" {...button} />}>{children}</Menu.Trigger>
      <Menu.Portal container={useTopLayer()}>
        <Menu.Positioner positionMethod="fixed" align="start" sideOffset={4} className="z-50">
          <Menu.Popup className={POPUP} finalFocus={finalFocus ?? ((how) => how === "keyboard")}>
            {items.map(({ id, name }) => (
              <Menu.Item key={id} className={POPUP_ITEM} onClick={() => onChoose(id)}>
                {name}
              </Menu.Item>
            ))}
          </Menu.Popup>
        </Menu.Positioner>
      </Menu.Portal>
    </Menu.Root>
  );
}
