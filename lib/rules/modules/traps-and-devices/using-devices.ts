import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import type { Character, Combatant } from "@/lib/rules/engine/state";
import { hasCondition } from "@/lib/rules/engine/combat/effects";
import { capitalised, percent, plural } from "@/lib/words";
import { refuse } from "@/lib/refusal";
import { makeCheck } from "@/lib/rules/engine/rolls";
import { seen } from "@/lib/rules/engine/events";
import { at } from "@/lib/rules/engine/cards";
import type { CardRow } from "@/lib/rules/engine/cards";
import { fieldsFor } from "@/lib/rules/engine/verbs/fields";
import { deviceOf, titleOf } from "./carried";
import type { Carried } from "./carried";
import { trapAdapterOf } from "./trap-adapter";
import { aimingAction } from "./bolts-and-balls";
import type { SpellAim } from "./bolts-and-balls";
import { applySpellEffects, checkUse } from "./apply-effects";
import { devicesOf, idOf, RECHARGING, rechargingOdds, SCROLL_OF_RECHARGING, setCharges } from "./devices";
import { describeSpellEffects } from "./describe-effects";

const DEEPEST_THAT_COUNTS = 50;

/** As so many in so many. */
export function activationOdds(skill: number, depth: number, confused: boolean): [times: number, outOf: number] {
  const margin = Math.floor(skill / (confused ? 2 : 1)) - Math.min(DEEPEST_THAT_COUNTS, depth);
  return margin < 3 ? [1, 3 * (4 - margin)] : [margin - 2, margin];
}

function oddsFor(scene: ReadContext, who: Combatant, carried: Carried): [number, number] {
  return activationOdds(
    trapAdapterOf(scene).deviceSkill(scene, who),
    deviceOf(carried).depth,
    hasCondition(who, "confused"),
  );
}

function whyNotReady({ kind, charges }: Carried): string {
  return kind === "rod" ? (charges > 0 ? `charging for ${plural(charges, "turn")}` : "") : charges === 0 ? "empty" : "";
}

export function zap(play: CommandContext, who: Character, carried: Carried, aim: SpellAim): void {
  const { charges, effects } = deviceOf(carried);
  const level = trapAdapterOf(play).levelOf(play, who);
  if (whyNotReady(carried)) refuse(`The ${titleOf(carried)} is ${whyNotReady(carried)}.`);
  checkUse(play, who, `The ${titleOf(carried)}`, effects, aim);
  trapAdapterOf(play).adviseIfHelpless?.(play, who);
  const [times, outOf] = oddsFor(play, who, carried);
  const { passed, roll } = makeCheck(play, who, {
    label: "activation",
    dice: `1d${outOf}`,
    modifiers: [],
    needs: outOf - times + 1,
  });
  play.emit?.(
    seen(play, passed ? "zaps" : "fails-to-zap", who, {
      facts: { device: titleOf(carried), text: describeSpellEffects(effects, level) },
      rolls: [roll],
    }),
  );
  if (!passed) return;
  setCharges(who, carried, carried.kind === "rod" ? charges : carried.charges - 1);
  applySpellEffects(play, who, titleOf(carried), effects, level, aim);
}

export function deviceRows(scene: ReadContext, who: Combatant): CardRow[] {
  return devicesOf(who).map((carried, _, all) => {
    const { effects, depth } = deviceOf(carried);
    const level = trapAdapterOf(scene).levelOf(scene, who);
    const [times, outOf] = oddsFor(scene, who, carried);
    const line = (verb: string): string => `${at(who)} ${verb} ${idOf(all, carried)}`;
    const state = whyNotReady(carried) || (carried.kind === "rod" ? "ready" : plural(carried.charges, "charge"));
    const hint = `A scroll has strength 130, and would fail 1 time in ${rechargingOdds(SCROLL_OF_RECHARGING, carried, depth)}. A failure can destroy it.`;
    const recharging = {
      label: "Recharge…",
      line: line("recharge"),
      rolls: true,
      form: {
        title: `Recharge the ${titleOf(carried)}`,
        hint,
        fields: [fieldsFor(RECHARGING)("strength", "Strength")],
        values: { strength: SCROLL_OF_RECHARGING },
      },
    };
    const using = whyNotReady(carried)
      ? []
      : [
          aimingAction(
            scene,
            who,
            { label: `Use, ${percent(times / outOf)}`, line: line("zap") },
            { name: titleOf(carried), effects },
            level,
          ),
        ];
    return {
      label: titleOf(carried),
      text: `${capitalised(state)}. ${describeSpellEffects(effects, level)}`,
      actions: [...using, recharging, { label: "To the stash", line: line("drop") }],
    };
  });
}
