"use client";

import type { ComponentProps, ReactNode } from "react";
import type { Field } from "@/lib/rules/forms";
import { Fields } from "../ui/fields";
import { useCreatures } from "./creature-list";

/** A form whose creature fields offer the bestiary. */
export function CreatureFields({ fields, ...rest }: ComponentProps<typeof Fields<object>>): ReactNode {
  const names = new Set(
    useCreatures()
      .data?.filter(({ deleted }) => !deleted)
      .map(({ name }) => name),
  );
  const options = [{ value: "", label: "Choose…" }, ...[...names].map((name) => ({ value: name, label: name }))];
  const offering = (field: Field): Field =>
    field.type === "creature"
      ? { ...field, type: "choice", options }
      : field.type === "list"
        ? { ...field, fields: field.fields.map(offering) }
        : field;
  return <Fields fields={fields.map(offering)} {...rest} />;
}
