import { refuse } from "@/lib/refusal";
import { allReferees } from "@/lib/server/access/referees";
import { makeLink } from "@/lib/server/access/sign-ins";
import { originOf } from "@/lib/server/http/addresses";
import { folded } from "@/lib/words";
import { mustHaveData, withData } from "./data";
import type { DataOptions } from "./data";
import { print } from "./output";

const AN_HOUR = 60;

/** With no name, lists the referees. */
export async function signIn(
  root: string,
  called: string | undefined,
  options: DataOptions & { publicUrl?: string },
): Promise<void> {
  const origin = originOf(options.publicUrl ?? "http://localhost:4620");
  mustHaveData(options);
  await withData(root, options, "the referee's link that it printed, or Settings,", async ({ db }) => {
    const referees = await allReferees(db);
    const names = referees.map(({ name }) => name);
    if (called === undefined)
      return print(options, { referees: names }, () => [...names, "", "For a link, type: tableside sign-in NAME"]);
    const { id, name } =
      referees.find((each) => folded(each.name) === folded(called)) ??
      refuse(`There is no referee called ${called}. The referees are: ${names.join(", ") || "none yet"}.`);
    const url = `${origin}/invitation/${await makeLink(db, id, AN_HOUR)}`;
    print(options, { name, url }, () => [`This signs ${name} in. It works once, for an hour:`, url]);
  });
}
