import type { App } from "@/harness/app";
import { Client } from "@/harness/client";

/** Any number of these can be played in a row: the wounds heal, and nobody falls. */
const ROUND = [
  "ada attack anvil",
  "anvil -7 fire",
  "next",
  "corvin -3",
  "roll 2d6+1",
  "corvin +3",
  "anvil dazed",
  "anvil no dazed",
  "next",
  "ada +9",
];

function lineAt(index: number): string {
  return ROUND[index % ROUND.length]!;
}

/** The Archmage sample's first fight, begun, with something in it that can take a night's blows. */
export async function fightFor(referee: Client): Promise<string> {
  const campaign = await referee.sample("archmage");
  await referee.play(campaign, ["rule character_initiative auto", "add Anvil hp=1000000", "start"]);
  return campaign;
}

export async function playOn(referee: Client, campaign: string, commands: number): Promise<void> {
  for (let index = 0; index < commands; index++) await referee.say(campaign, lineAt(index));
}

export async function withApp<T>(app: App, work: (app: App, referee: Client) => Promise<T>): Promise<T> {
  try {
    return await work(app, await Client.signedIn(await app.start()));
  } finally {
    await app.remove();
  }
}
