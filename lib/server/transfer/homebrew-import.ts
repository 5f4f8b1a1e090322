import { refuse } from "@/lib/refusal";
import type { Id, Table } from "@/lib/rules/engine/state";
import { plainName } from "@/lib/rules/games/archmage/catalogue/entries";
import { allHomebrew, homebrewCalled, MOST_HOMEBREW, notebookWith } from "@/lib/rules/games/archmage/items/homebrew";
import type { Homebrew } from "@/lib/rules/games/archmage/items/homebrew";
import type { Claim } from "../database/locking";
import { playMove } from "../play/play";
import { runtime } from "../runtime";
import { currentSnapshot } from "../play/snapshot";

// Imported powers and items wait in their campaign's Library.

/** Says of each whether it is new, by its name. With no `importId`, nothing is stored. */
export async function importHomebrew(claim: Claim, found: Homebrew[], importId: Id | null): Promise<boolean[]> {
  const sift = (table: Table): { isNew: boolean[]; all: Homebrew[] } => {
    const names = found.map(({ name }) => plainName(name));
    const isNew = found.map(
      ({ name }, index) => !homebrewCalled(table, name) && names.indexOf(names[index]!) === index,
    );
    const all = [
      ...allHomebrew(table),
      ...found.filter((_, index) => isNew[index]).map((each) => ({ ...each, importId: importId ?? undefined })),
    ];
    if (all.length > MOST_HOMEBREW)
      refuse(
        `A campaign holds at most ${MOST_HOMEBREW} items and powers of its own. Those of the SRD are in the Library already.`,
      );
    return { isNew, all };
  };
  const { isNew } = sift((await currentSnapshot(claim)).table);
  if (importId && isNew.includes(true))
    await playMove(claim, ({ table }) => ({ command: { do: "notebook", notebook: notebookWith(sift(table).all) } }));
  return isNew;
}

/** One that would come back beside another of its name stays away. */
export async function takeBackHomebrew(ownerId: Id, importId: Id, takenBack: boolean): Promise<void> {
  const campaigns = await runtime().db.campaign.findMany({
    where: { ownerId, deletedAt: null, state: { path: ["notebook", "homebrew"], array_contains: [{ importId }] } },
    select: { id: true },
  });
  for (const { id: campaignId } of campaigns)
    await playMove({ campaignId, ownerId }, ({ table }) => {
      const moves = (each: Homebrew): boolean =>
        each.importId === importId && (takenBack || !homebrewCalled(table, each.name));
      return {
        command: {
          do: "notebook",
          notebook: notebookWith(allHomebrew(table).map((each) => (moves(each) ? { ...each, takenBack } : each))),
        },
      };
    });
}
