import type { ReactNode } from "react";

const PARTS = {
  "Prepare on this laptop": "Write scenes or import your notes and monsters. See a fight's odds before you run it.",
  "Run the night":
    "It tracks turns, hit points and conditions, and applies the rules. Roll here or with real dice, and undo anything.",
  "Players use their phones":
    "They scan a code, and have their sheets, their rolls and what you show them. Your secrets stay with you.",
};

/** What the product is, for someone who has no campaign yet. */
export function Introduction(): ReactNode {
  return (
    <section aria-label="What Tableside is" className="mt-2 flex flex-col gap-4">
      <p className="max-w-2xl font-serif text-2xl">
        A referee’s assistant for tabletop role-playing games. It runs on your own computer, and saves every move as you
        make it.
      </p>
      <dl className="grid gap-3 md:grid-cols-3">
        {Object.entries(PARTS).map(([title, text]) => (
          <div key={title} className="border-l-2 border-accent pl-3">
            <dt className="font-semibold">{title}</dt>
            <dd className="text-muted">{text}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
