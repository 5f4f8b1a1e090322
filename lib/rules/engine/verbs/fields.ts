import type { Field, Option } from "@/lib/rules/engine/forms";
import { options } from "@/lib/rules/engine/forms";
import type { Arguments } from "./arguments";

interface Wording {
  hint?: string;
  wide?: boolean;
  /** For those that depend on the table, such as targets, or that want labels of their own. */
  options?: readonly Option[];
}

/** Makes a form's field for any one of these arguments. */
export function fieldsFor<Declared extends Arguments>(
  declared: Declared,
): (key: keyof Declared & string, label: string, wording?: Wording) => Field {
  return (key, label, { options: own, ...wording } = {}) => {
    const { field: type, choices } = declared[key]!;
    return type === "choice" || type === "choices"
      ? { key, label, type, options: own ?? options(choices), ...wording }
      : { key, label, type, ...wording };
  };
}
