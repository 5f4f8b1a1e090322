import type { Rule } from "@/lib/rules/games/archmage/catalogue/vocabulary";
import { during, has, onSelf, quick, shared, stance, worded } from "./blocks";

/** What a summoner can do with their summons. The cards show only while there are some. */
export const SUMMONERS_ORDERS: Record<string, Rule> = {
  orders: quick({
    name: "Give orders",
    if: ["summoning"],
    do: [
      worded(
        onSelf(stance("Giving orders", "start-source")),
        "your summons add the escalation die until your next turn",
      ),
    ],
  }),
  obeyed: worded(during("Giving orders", shared("summons", has("escalates")))),
  dismiss: quick({ name: "Dismiss summons", if: ["summoning"], do: [onSelf({ kind: "dismiss" })] }),
};
