import type { PageKind } from "./kinds";
import { nameKey, type WrittenLink } from "./links";
import { tableAt, type RandomTable } from "./random-tables";
import { foldersOf, Targets, type Origin, type Target } from "./targets";

export type TableName = Pick<RandomTable, "name" | "heading" | "blockId" | "dice" | "byLinkOnly">;

export interface ListedPage<Table extends TableName = TableName> {
  id: string;
  parentId: string | null;
  title: string;
  kind: PageKind;
  aliases: string[];
  tables: Table[];
  bound?: Record<string, string>;
}

export interface ListedPicture {
  id: string;
  /** With its folders, as in a vault. */
  path: string;
}

/** A campaign's pages and pictures, with the other things that their links can mean. Screens and the server share it. */
export class Story<Page extends ListedPage = ListedPage> {
  readonly targets: Targets;
  private readonly byId: Map<string, Page>;

  constructor(
    readonly pages: Page[],
    pictures: ListedPicture[],
    others: Target[],
  ) {
    const above = foldersOf(pages);
    this.byId = new Map(pages.map((page) => [page.id, page]));
    this.targets = new Targets([
      ...pages.map(({ id, title, aliases }): Target => ({
        kind: "page",
        id,
        name: title,
        folders: above(id),
        aliases,
      })),
      ...pictures.map(({ id, path }): Target => ({
        kind: "picture",
        id,
        name: path.split("/").at(-1)!,
        folders: path.split("/").slice(0, -1),
      })),
      ...others,
      ...pages.flatMap(({ id, tables }) =>
        tables
          .filter(({ byLinkOnly }) => !byLinkOnly)
          .map(({ name }): Target => ({ kind: "table", id, name, folders: above(id) })),
      ),
    ]);
  }

  page(id: string | null): Page | undefined {
    return this.byId.get(id ?? "");
  }

  /** From the page itself to the top. */
  lineage(id: string | null): Page[] {
    const page = this.page(id);
    return page ? [page, ...this.lineage(page.parentId)] : [];
  }

  /** `from` is the page that the link stands on. Text that is on no page has none. */
  find(written: string, from: Pick<ListedPage, "id" | "bound"> | null, kind?: Target["kind"]): Target | undefined {
    const origin: Origin = { id: "", ...from, folders: this.targets.withId(from?.id ?? "")?.folders ?? [] };
    return this.targets.find(written, origin, kind);
  }

  /** The random table that a link names. A dice roller's link takes a page's first, whatever kind of page it is. */
  table(
    { target, part }: WrittenLink,
    from: Pick<ListedPage, "id" | "bound"> | null,
    isRoller = false,
  ): { page: Page; table: Page["tables"][number] } | undefined {
    const found = this.find(target, from);
    const page = found && this.page(found.id);
    if (!page) return undefined;
    const isMeant = isRoller || found.kind === "table" || page.kind === "table" || part !== "";
    const table = isMeant && tableAt<Page["tables"][number]>(page.tables, found.kind === "table" ? found.name : part);
    return table && (isRoller || !table.byLinkOnly) ? { page, table } : undefined;
  }

  /** The nearest table of wandering monsters: on this page, on a table's page under it, and so on upwards. */
  wanderers(id: string | null): { page: Page; table: Page["tables"][number] } | undefined {
    for (const area of this.lineage(id))
      for (const page of [
        area,
        ...this.pages.filter(
          ({ parentId, kind, title }) => parentId === area.id && (kind === "table" || isWandering(title)),
        ),
      ]) {
        const table = page.tables.find(({ name, heading }) => isWandering(`${name} ${heading}`));
        if (table) return { page, table };
      }
    return undefined;
  }
}

function isWandering(name: string): boolean {
  return /\bwander|\brandom encounter/.test(nameKey(name));
}
