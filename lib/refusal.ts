import type { ZodType } from "zod";
import { fieldInWords } from "./words";

export const REFUSAL_CODES = [
  "invalid",
  "stale",
  "conflict",
  "signed-out",
  "forbidden",
  "not-found",
  "too-large",
  "too-many",
  "unavailable",
] as const;
export type RefusalCode = (typeof REFUSAL_CODES)[number];

/** Messages by the dotted path of the form field that they are about. */
export type FieldProblems = Record<string, string>;

/** A "no" whose message is fit to show to whoever asked. */
export class Refusal extends Error {
  override readonly name = "Refusal";

  constructor(
    message: string,
    readonly code: RefusalCode = "invalid",
    readonly fields: FieldProblems = {},
    /** When an edit clashes with another: what is stored now. */
    readonly current?: object,
  ) {
    super(message);
  }
}

export function refuse(message: string, code: RefusalCode = "invalid"): never {
  throw new Refusal(message, code);
}

/** By name, because pages, routes and the CLI each hold their own copy of the class. */
export function isRefusal(error: unknown): error is Refusal {
  return error instanceof Error && error.name === "Refusal";
}

/** Parses what a person sent, or refuses with a message for each field at fault. */
export function checked<T>(schema: ZodType<T>, input: unknown, under: string[] = []): T {
  const parsed = schema.safeParse(input, { error: plainProblem });
  if (parsed.success) return parsed.data;
  const fields: FieldProblems = {};
  for (const issue of parsed.error.issues) fields[[...under, ...issue.path].join(".")] ??= issue.message;
  const summary = Object.entries(fields)
    .slice(0, 3)
    .map(([path, message]) => (path ? `${fieldInWords(path)}: ${message}` : message));
  throw new Refusal(summary.join(" "), "invalid", fields);
}

type ErrorMap = NonNullable<NonNullable<Parameters<ZodType["safeParse"]>[1]>["error"]>;

const EXPECTED: Record<string, string> = {
  int: "a whole number",
  number: "a number",
  string: "text",
  boolean: "true or false",
  array: "a list",
  object: "an object",
};

const plainProblem: ErrorMap = (issue) => {
  switch (issue.code) {
    case "invalid_type":
      return issue.input == null ? "This is needed." : `This must be ${EXPECTED[issue.expected] ?? issue.expected}.`;
    case "too_small":
      if (issue.origin === "string" && issue.minimum === 1) return "This is needed.";
      return issue.origin === "number" ? `This must be at least ${issue.minimum}.` : `Give at least ${issue.minimum}.`;
    case "too_big":
      if (issue.origin === "string") return `This can be at most ${issue.maximum} characters long.`;
      return issue.origin === "array" ? `Give at most ${issue.maximum}.` : `This can be at most ${issue.maximum}.`;
    case "invalid_value":
      return `This must be one of: ${issue.values
        .filter((value) => value !== "")
        .map(String)
        .join(", ")}.`;
    case "invalid_union":
    case "invalid_format":
    case "invalid_key":
    case "invalid_element":
      return "This is not in a form that can be used.";
    case "unrecognized_keys":
      return `There is no field called ${issue.keys.join(" or ")}.`;
    default:
      return undefined;
  }
};
