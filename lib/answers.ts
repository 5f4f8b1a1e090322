import { quoted } from "./words";

/** A form's answers as they follow a line: each is `key=value`, and a ticked box is its key alone. */
export function withAnswers(line: string, answers: object, { keepEmpty = false } = {}): string {
  const words = Object.entries(answers).flatMap(([key, answer]: [string, unknown]) => {
    if (answer === true) return key;
    const said = answer === false ? "no" : String(answer ?? "");
    if (answer === undefined || (!keepEmpty && (answer === false || said === ""))) return [];
    return `${key}=${/^[@\w.:,+-]*$/.test(said) ? said : quoted(said)}`;
  });
  return [line, ...words].join(" ");
}
