import type { ReactNode } from "react";
import { Caption } from "@/components/ui/panel";
import type { CardView } from "@/lib/rules/views/card";
import { dotted } from "@/lib/words";
import { Numbers } from "./stat-block";

/** A sheet or a stat block on paper, where a button that shows a bonus becomes plain text. */
export function PrintedCard({ card, notes = "" }: { card: CardView; notes?: string }): ReactNode {
  return (
    <article className="flex flex-col gap-2">
      <header>
        <h2 className="font-serif text-2xl font-semibold">{card.name}</h2>
        <p className="text-muted">{card.subtitle}</p>
      </header>
      <Numbers card={card} />
      {card.hp && <p className="hidden h-10 border-b border-line text-muted print:block">Wounds and conditions:</p>}
      {card.attacks.map(({ name, summary, state, lines }, index) => (
        <PrintedRow
          key={index}
          label={name}
          text={[dotted(summary, withBoxes(state)), lines.join(" ")].filter(Boolean).join("\n")}
        />
      ))}
      {card.sections.map(({ title, rows }, index) => (
        <div key={index} className="flex flex-col gap-1">
          {title && <Caption className="mt-1 break-after-avoid border-b border-line text-muted">{title}</Caption>}
          {rows.map(({ label, text, power, actions = [] }, row) => {
            const bonuses = actions.map((action) => action.label).filter((each) => /[+−]\d+$|in 6$/.test(each));
            return (
              <PrintedRow
                key={row}
                label={label}
                text={[dotted(text, power && withBoxes(power.state)), power?.lines?.join(" "), dotted(...bonuses)]
                  .filter(Boolean)
                  .join("\n")}
              />
            );
          })}
        </div>
      ))}
      {notes && <PrintedRow label="Notes" text={notes} />}
    </article>
  );
}

/** A use becomes a box to tick. */
function withBoxes(state: string): string {
  return state.replaceAll("●", "☐").replaceAll("○", "☒");
}

function PrintedRow({ label, text }: { label: string; text: string }): ReactNode {
  return (
    <p className="break-inside-avoid whitespace-pre-line">
      <b className="font-semibold">{label}.</b> {text}
    </p>
  );
}
