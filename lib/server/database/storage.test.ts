import { seedOr } from "@/lib/testing/seed";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isRefusal } from "@/lib/refusal";
import { RULESETS, rulesetNamed, rulesFor } from "@/lib/rules/games";
import { OPENING, randomLine, steps } from "@/lib/rules/testing/random-fights";
import { changeCampaign, createCampaign, listCampaigns } from "../campaigns/campaigns";
import { changeCharacter, createCharacter, listCharacters } from "../campaigns/characters";
import { changeCreature, createCreature, draftCreature } from "../library/creatures";
import { openDatabase } from "./open";
import { changeEncounter, createEncounter, listEncounters } from "../prep/encounters";
import { newId } from "../ids";
import { changeParty, createParty } from "../campaigns/parties";
import { runtime } from "../runtime";
import { createSample } from "../campaigns/samples";
import { playLine } from "../play/play";
import { currentSnapshot, loadSnapshot } from "../play/snapshot";
import { campaignView } from "../play/views";
import { installed, KINDS, MIGRATIONS } from "../testing/databases";

describe.each(KINDS)("on the %s database", (kind) => {
  const app = installed(kind);

  async function campaign(lines = "", ruleset = "archmage") {
    const claim = {
      campaignId: (await createCampaign(app.refereeId, { name: "Test", ruleset })).id,
      ownerId: app.refereeId,
    };
    const say = (line, id = newId()) => playLine(claim, { id, line });
    const view = async () => campaignView(await currentSnapshot(claim));
    const hp = async (name) => (await view()).rows.find((row) => row.name === name)?.hp.now;
    for (const line of lines.split(";").filter(Boolean)) await say(line);
    return { claim, say, view, hp, fromDisk: () => loadSnapshot(runtime().db, claim.campaignId) };
  }

  test.each(RULESETS.map(({ name }) => name))("random %s fights reload from disk as they stood", async (ruleset) => {
    const property = fc.asyncProperty(steps, async (plan) => {
      const { claim, say, fromDisk } = await campaign(OPENING, ruleset);
      for (const step of plan) {
        const { table } = await currentSnapshot(claim);
        const line =
          ["undo", "undo", "redo"][step[3] % 20] ??
          randomLine({ table, rules: rulesFor(table), audience: "referee" }, step);
        await say(line).catch(
          (error) => isRefusal(error) || Promise.reject(new Error(`"${line}" crashed`, { cause: error })),
        );
        expect(await fromDisk(), line).toEqual(await currentSnapshot(claim));
      }
    });
    // The seed picks the commands. The dice are the server's own, so no failure can be shrunk.
    await fc.assert(property, { seed: seedOr(4), numRuns: 3, endOnFailure: true });
  });

  test("a retry gets the first answer, and applies once", async () => {
    const { say, hp } = await campaign("add Orc hp=500");
    const answers = await Promise.all([1, 2, 3].map(() => say("orc -7", "same")));
    const rolls = [await say("roll 1d10000", "roll"), await say("roll 1d10000", "roll")];
    expect([new Set(answers.map(({ entry }) => entry)).size, rolls[0], await hp("Orc")]).toEqual([1, rolls[1], 493]);
  });

  test("sixteen commands at once all apply", async () => {
    const { say, hp, fromDisk } = await campaign("add Orc hp=100");
    await Promise.all(Array.from({ length: 16 }, () => say("orc -1")));
    expect([await hp("Orc"), (await fromDisk()).table.fight.creatures[0].hp]).toEqual([84, 84]);
  });

  test("a double tap on next or undo does nothing", async () => {
    const { say, view } = await campaign(
      "add Orc hp=9;add Elk hp=9;add Imp hp=9;orc init 3;elk init 2;imp init 1;start",
    );
    const next = `next @${(await view()).fight.turn.id}`;
    const { entry } = await say(next);
    await expect(say(next)).rejects.toMatchObject({ code: "stale" });
    expect((await view()).card.name).toBe("Elk");
    await say(`undo @${entry}`);
    await expect(say(`undo @${entry}`)).rejects.toMatchObject({ code: "stale" });
    expect((await view()).card.name).toBe("Orc");
  });

  test("an older entry can be undone alone, or says what to undo first", async () => {
    const { say, hp } = await campaign("add Orc hp=30;add Elk hp=30");
    const [first, second] = [await say("orc -5"), await say("elk -6"), await say("orc -7")];
    await say(`undo @${second.entry}`);
    expect([await hp("Orc"), await hp("Elk")]).toEqual([18, 30]);
    await expect(say(`undo @${first.entry}`)).rejects.toThrow("First undo “Orc takes 7”");
  });

  test("undo and redo survive a restart, across the end of a fight", async () => {
    const { say, hp, view } = await campaign("pc Ada hp=30;add Orc hp=30;orc -1d20 rolled 9;ada -4;end;undo;undo;undo");
    await app.restart();
    expect([await hp("Orc"), await hp("Ada")]).toEqual([30, 30]);
    await say("redo");
    expect([await hp("Orc"), await hp("Ada")]).toEqual([21, 30]);
    await say("orc -1");
    expect((await view()).redo).toBeNull();
  });

  test("a refused command, and a failed query, leave the database as it was and still working", async () => {
    const { say, fromDisk, hp } = await campaign("add 2 Orc hp=30");
    const before = await fromDisk();
    await expect(say("o1,o2 -1d6 rolled 9")).rejects.toThrow("cannot show 9");
    await expect(runtime().db.$queryRaw`SELECT 1 / 0`).rejects.toThrow("division by zero");
    expect(await fromDisk()).toEqual(before);
    await say("o1 -1");
    expect(await hp("Orc 1")).toBe(29);
  });

  test("a form changes only the fields that it sends, and keeps wounds", async () => {
    const { claim, say, hp } = await campaign();
    const { id } = await createCharacter(claim, { name: "Ada", sheet: { class: "fighter", race: "dwarf" } });
    await say("ada -5");
    await changeCharacter(claim, id, { sheet: { abilities: { con: 14 } } });
    expect((await listCharacters(claim)).characters[0]).toMatchObject({
      sheet: { race: "dwarf", abilities: { con: 14, str: 10 } },
      card: { hp: { max: 30 } },
    });
    expect(await hp("Ada")).toBe(25);
    await expect(changeCharacter(claim, id, { name: "Bea", sheet: { level: 11 } })).rejects.toMatchObject({
      fields: { "sheet.level": "This can be at most 10." },
    });
    expect(await hp("Ada")).toBe(25);
  });

  test("deleting a character, an encounter, a party or a campaign can be taken back", async () => {
    const { claim, hp, view } = await campaign("pc Ada hp=30;ada -5");
    const [ada] = (await listCharacters(claim)).characters;
    const [encounter, party] = [
      await createEncounter(claim, { name: "Bridge" }),
      await createParty(claim, { name: "Others" }),
    ];
    const setDeleted = async (deleted) => {
      await changeCharacter(claim, ada.id, { deleted });
      await changeEncounter(claim, encounter.id, { deleted });
      await changeParty(claim, party.id, { deleted });
      return [await hp("Ada"), (await listEncounters(claim))[0].deleted, (await view()).parties.length];
    };
    expect([await setDeleted(true), await setDeleted(false)]).toEqual([
      [undefined, true, 1],
      [25, false, 2],
    ]);

    await changeCampaign(claim, { deleted: true });
    await expect(view()).rejects.toMatchObject({ code: "not-found" });
    expect((await listCampaigns(app.refereeId))[0]).toMatchObject({ id: claim.campaignId, deleted: true });
    await changeCampaign(claim, { deleted: false });
    expect(await hp("Ada")).toBe(25);
  });

  test("an encounter reaches the table whole, and neither it nor the bestiary is tied to the fight", async () => {
    const { claim, say, view } = await campaign();
    const rules = rulesetNamed("archmage");
    const { id } = await createCreature(app.refereeId, rules, {
      block: draftCreature(rules, { name: "Mire Imp", keys: { hp: 12 } }).block,
    });
    const groups = [{ creature: id, count: 1, hidden: true, alias: "Shape", round: 3 }];
    await createEncounter(claim, { name: "Bridge", notes: "Softly.", groups });
    await say("run bridge");
    await say("mire -2");
    await changeCreature(app.refereeId, rules, id, { block: { hp: 99, ac: 30 }, deleted: true });

    const { rows, fight } = await view();
    expect([fight.name, fight.notes, rows[0].hp, rows[0].brief]).toEqual([
      "Bridge",
      "Softly.",
      { now: 10, max: 12 },
      "AC 17 · PD 15 · MD 11",
    ]);
    expect(rows[0].chips.map(({ text }) => text)).toEqual(["Hidden from players", "arrives in round 3"]);
    expect((await listEncounters(claim))[0].groups).toMatchObject(groups);
  });

  test.each(RULESETS.map(({ name }) => name))(
    "the %s sample has a party, and every one of its fights runs",
    async (ruleset) => {
      const claim = { campaignId: (await createSample(app.refereeId, { ruleset })).id, ownerId: app.refereeId };
      for (const { id, name } of await listEncounters(claim)) {
        for (const line of ["end", `run @${id}`, "start", "next"]) await playLine(claim, { id: newId(), line });
        const { fight, rows } = campaignView(await currentSnapshot(claim));
        expect([fight.name, fight.round, new Set(rows.map(({ side }) => side)).size]).toEqual([name, 1, 2]);
      }
    },
  );

  test.runIf(kind === "server")("another process hears of a command", async () => {
    const { claim, say } = await campaign("add Orc hp=9");
    const other = await openDatabase(app.location, MIGRATIONS);
    const heard = new Promise((resolve) => other.bus.subscribe(claim.campaignId, resolve));
    await say("orc -1");
    expect(await heard).toBe((await currentSnapshot(claim)).revision);
    await other.close();
  });
});
