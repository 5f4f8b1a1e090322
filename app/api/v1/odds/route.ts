import { explainDice } from "@/lib/dice/explain";
import { oddsOf } from "@/lib/dice/odds";
import { parseDice } from "@/lib/dice/parse";
import { forReferee } from "@/lib/server/http/handlers";

export const GET = forReferee((_, { query }) => {
  const { tree } = parseDice(query.dice ?? "");
  return { ...oddsOf(tree), meaning: explainDice(tree) };
});
