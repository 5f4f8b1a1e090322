"use client";

import { useMemo, type ComponentProps, type ReactNode } from "react";
import type { CreatureSummary } from "@/lib/server/library/creatures";
import { NamePicker } from "../ui/combobox";
import { useCreatures } from "./creature-list";

const NONE: CreatureSummary[] = [];

export function CreaturePicker(props: Omit<ComponentProps<typeof NamePicker>, "names">): ReactNode {
  const creatures = useCreatures().data ?? NONE;
  const names = useMemo(
    () => [...new Set(creatures.flatMap(({ name, deleted }) => (deleted ? [] : name)))],
    [creatures],
  );
  return <NamePicker names={names} {...props} />;
}
