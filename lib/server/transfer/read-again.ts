import { setImmediate } from "node:timers/promises";
import { readAgain } from "@/lib/import/archmage/read-again";
import { isSame } from "@/lib/json";
import type { Id } from "@/lib/rules/engine/state";
import { rulesetNamed } from "@/lib/rules/games";
import type { Monster } from "@/lib/rules/games/archmage/monsters/monster";
import { json } from "../database/formats";
import { finishOnce } from "../database/receipts";
import { FORMAT_VERSION } from "../formats/stored";
import { ownCreatures, withBestiary } from "../library/bestiary";
import type { OwnEntry } from "../library/bestiary";
import { runtime } from "../runtime";

const BATCH = 25;

export interface ReadAgain {
  read: number;
  changed: number;
}

/** Puts a referee's imported 13th Age monsters through the present grammar. */
export function readMonstersAgain(ownerId: Id): Promise<ReadAgain> {
  const rules = rulesetNamed("archmage");
  const isImported = ({ deleted, block }: OwnEntry): boolean =>
    !deleted && (block as Monster).attacks.some(({ printed }) => printed);
  return finishOnce(async () => {
    const ids = (await ownCreatures(runtime().db, ownerId, rules)).filter(isImported).map(({ id }) => id);
    let changed = 0;
    for (let from = 0; from < ids.length; from += BATCH) {
      const batch = ids.slice(from, from + BATCH);
      // They are read under the lock, so that an edit made meanwhile is not lost.
      await withBestiary(ownerId, async (tx, revision) => {
        for (const { id, block } of (await ownCreatures(tx, ownerId, rules)).filter((entry) =>
          batch.includes(entry.id),
        )) {
          const again = json(readAgain(block as Monster));
          if (isSame(again, block)) continue;
          await tx.creature.update({ where: { id }, data: { block: again, formatVersion: FORMAT_VERSION, revision } });
          changed++;
        }
      });
      await setImmediate();
    }
    return { read: ids.length, changed };
  });
}
