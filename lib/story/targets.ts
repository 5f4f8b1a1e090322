import { nameKey } from "./links";

/** Something that a link can point to. */
export interface Target {
  kind: "page" | "picture" | "encounter" | "character" | "creature" | "table";
  /** For a table, its page's. */
  id: string;
  name: string;
  /** The folders or pages that it lies under, from the top. */
  folders?: string[];
  aliases?: string[];
}

/** The page on which a link stands. */
export interface Origin {
  id: string;
  folders: string[];
  /** The ids of the creatures, encounters and characters that its links meant when it was last saved. */
  bound?: Record<string, string>;
}

/** Finds what links mean. Where things of different kinds share a name, the kind that was listed first wins. */
export class Targets {
  private readonly byName = new Map<string, Target[]>();
  private readonly byId = new Map<string, Target>();

  constructor(readonly all: Target[]) {
    const file = (name: string, target: Target): void => {
      const key = nameKey(name);
      if (!this.byName.get(key)?.push(target)) this.byName.set(key, [target]);
    };
    for (const target of all) {
      file(target.name, target);
      if (target.kind !== "table") this.byId.set(target.id, target);
    }
    for (const target of all) for (const alias of target.aliases ?? []) file(alias, target);
  }

  withId(id: string): Target | undefined {
    return this.byId.get(id);
  }

  find(written: string, from: Origin, kind?: Target["kind"]): Target | undefined {
    if (written === "") return this.byId.get(from.id);
    const steps = written.replace(/\.md$/i, "").split("/");
    const named = (name: string): Target[] =>
      this.byName.get(nameKey(name))?.filter((each) => !kind || each.kind === kind) ?? [];
    const found = [named(steps.at(-1)!), named(written)].find(({ length }) => length > 0) ?? [];
    const bound = this.byId.get(from.bound?.[nameKey(written)] ?? "");
    if (bound && found[0]?.kind !== "page" && (!kind || bound.kind === kind)) return bound;
    if (found.length === 0) return this.singular(written);
    const alike = found.filter((each) => each.kind === found[0]!.kind);
    if (alike.length === 1) return alike[0];
    const closeness = (target: Target): number => closenessOf(target, steps.slice(0, -1), from);
    return alike.reduce((best, each) => (closeness(each) > closeness(best) ? each : best));
  }

  /** "Goblins" finds the Goblin. */
  private singular(written: string): Target | undefined {
    const key = nameKey(written);
    const forms = [
      key.replace(/s$/, ""),
      key.replace(/es$/, ""),
      key.replace(/ies$/, "y"),
      key.replace(/ves$/, "f"),
      key.replace(/men$/, "man"),
    ];
    return forms.flatMap((form) => this.byName.get(form) ?? []).find(({ kind }) => kind === "creature");
  }
}

/** The folders that a link names count most, and then those shared with its page. */
function closenessOf({ folders = [], id }: Target, written: string[], from: Origin): number {
  const shared = (a: string[], b: string[]): number => {
    const differs = a.findIndex((name, index) => index >= b.length || nameKey(name) !== nameKey(b[index]!));
    return differs < 0 ? a.length : differs;
  };
  const relative = written.reduce(
    (path, step) => (step === ".." ? path.slice(0, -1) : step === "." ? path : [...path, step]),
    from.folders,
  );
  const isExact = relative.length === folders.length && shared(relative, folders) === folders.length;
  return (
    10_000 * (Number(isExact) + shared(written.toReversed(), folders.toReversed())) +
    100 * (shared(from.folders, folders) + Number(id === from.id)) -
    folders.length
  );
}

/** The titles of the pages above each page, from the top. */
export function foldersOf(
  pages: readonly { id: string; parentId: string | null; title: string }[],
): (id: string) => string[] {
  const byId = new Map(pages.map((page) => [page.id, page]));
  const above = (id: string): string[] => {
    const parent = byId.get(byId.get(id)?.parentId ?? "");
    return parent ? [...above(parent.id), parent.title] : [];
  };
  return above;
}
