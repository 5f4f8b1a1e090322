import { beforeAll, expect, test } from "vitest";
import { sampleTable } from "@/app/api/testing/browser";
import { installed } from "@/lib/server/testing/databases";
import { browser } from "./testing/browser";

const app = installed("embedded");
const referee = browser();
beforeAll(() => referee("GET", `/sign-in/${app.token}`));

const written = (sections) =>
  Object.fromEntries(sections.map(({ topic, lines }) => [topic, lines.map(({ text }) => text)]));

async function played() {
  const table = await sampleTable(referee);
  const lines = [
    ...["end", "add 2 Werewolf hp=9 alias=Hound", "add Lurker hp=9 hidden", "title The mayor's pets", "start", "next"],
    ...["were* -9", "tobin kill", "end", "stash +90", "stash split", "ada levelup", "corvin levelup", "undo"],
    ...["jot The mayor did it", "ruling Ropes hold <b>two</b> [people](x)"],
  ];
  for (const line of lines) expect((await table.say(line)).status, line).toBe(200);
  const { id } = (await referee("POST", `${table.path}/nights`, { title: "Howling", notes: "Next: the mill" })).json;
  const journal = async () => (await referee("GET", `${table.path}/nights`)).json;
  return { ...table, night: `${table.path}/nights/${id}`, journal };
}

test("a night is written up from the log, with what came before its start and without what was undone", async () => {
  const { night, journal, say } = await played();
  await referee("PATCH", night, { ended: true });
  await say("stash add Lamp");
  const { nights, since } = await journal();
  expect(written(nights[0].sections)).toEqual({
    Fights: ["The mayor's pets: The fight with 2 × Werewolf and Lurker ends in round 1"],
    Deaths: ["Tobin dies"],
    Loot: ["The stash gains 90 gp", "30 gp each go to Ada, Corvin and Mirel"],
    Experience: ["Ada reaches level 4"],
    Rulings: ["Ruling: Ropes hold <b>two</b> [people](x)"],
    Notes: ["The mayor did it"],
  });
  expect(written(since)).toEqual({ Loot: ["The stash gains Lamp"] });
  await referee("PATCH", night, { ended: false });
  expect((await journal()).since).toEqual([]);
});

test("a recap reaches phones only once it is shared, and holds no secret", async () => {
  const { path, night, seat } = await played();
  const phone = await seat("Ada");
  expect((await phone("GET", "/api/v1/seat/recaps")).json).toEqual([]);
  await referee("PATCH", night, { shared: true });
  const { json } = await phone("GET", "/api/v1/seat/recaps");
  expect(written(json[0].sections).Fights).toEqual(["The fight with 2 × Hound ends in round 1"]);
  const file = await (await referee("GET", `${path}/journal?as=players`)).response.text();
  expect(file).toContain("Tobin dies");
  expect(JSON.stringify(json) + file).not.toMatch(/mayor|Werewolf|Lurker|mill/);
});

test("in Markdown, a person's text stays text", async () => {
  const { path } = await played();
  await referee("PATCH", path, { name: 'Tales "of" é\\/x' });
  const { response } = await referee("GET", `${path}/journal`);
  expect(response.headers.get("content-disposition")).toBe(
    "attachment; filename*=UTF-8''Tales%20-of-%20%C3%A9--x%20journal.md",
  );
  expect(await response.text()).toContain("- Ruling: Ropes hold \\<b\\>two\\</b\\> \\[people\\](x)\n");
});

test("one night is on at a time", async () => {
  const { path } = await played();
  expect((await referee("POST", `${path}/nights`)).status).toBe(409);
});

test("it has a level raised on the sheet, and the notes that were typed in a fight", async () => {
  const { path, say, view } = await sampleTable(referee);
  const { id } = (await view()).rows.find(({ name }) => name === "Ada");
  await referee("PATCH", `${path}/characters/${id}`, { sheet: { level: 4 } });
  for (const line of ["start", "notes Two prisoners", "end"]) await say(line);
  expect(written((await referee("GET", `${path}/nights`)).json.since)).toMatchObject({
    Experience: ["Ada reaches level 4"],
    Notes: ["Two prisoners"],
  });
});

test("Oangband's many small awards are one line for each character", async () => {
  const { path, say } = await sampleTable(referee, "oangband");
  for (const line of ["pc Zed", "pc Yan", "zed xp +2", "yan xp +1", "zed xp +3"]) await say(line);
  expect(written((await referee("GET", `${path}/nights`)).json.since).Experience).toEqual([
    "Zed earns 5 experience",
    "Yan earns 1 experience",
  ]);
});
