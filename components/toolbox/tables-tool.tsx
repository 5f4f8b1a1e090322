"use client";

import type { ReactNode } from "react";
import { Input } from "../ui/inputs";
import { useOpenDialog, useKept } from "@/lib/client/storage";
import { folded } from "@/lib/words";
import { useCampaign } from "../campaign/context";
import { useOpenPage } from "../story/opening";
import { PageDialog } from "../story/page-dialogs";
import { TableButtons } from "../story/roll-buttons";
import { useStory } from "../story/use-story";
import { Panel } from "../ui/panel";
import { Loaded, Empty } from "../ui/states";
import { Button } from "../ui/button";

const MOST_SHOWN = 100;

export function TablesTool(): ReactNode {
  const { guide, path } = useCampaign();
  const query = useStory();
  const open = useOpenPage();
  const [pasting, setPasting] = useOpenDialog(`${path} new table`, false);
  const [search, setSearch] = useKept(`${path} table search`, "");
  return (
    <Loaded query={query}>
      {(loaded) => {
        const own = loaded.pages.flatMap((page) =>
          page.tables.filter(({ byLinkOnly }) => !byLinkOnly).map((table) => ({ ...table, page })),
        );
        const found = [...own, ...guide.tables.map((table) => ({ ...table, page: null }))].filter(({ name }) =>
          folded(name).includes(folded(search.trim())),
        );
        return (
          <Panel aria-label="Random tables" className="flex flex-col gap-2 p-4">
            <div className="flex gap-2">
              <Input
                type="search"
                aria-label="Search the tables"
                placeholder="Search"
                value={search}
                onChange={({ target }) => setSearch(target.value)}
              />
              <Button look="primary" onClick={() => setPasting(true)}>
                Paste a list
              </Button>
            </div>
            <ul className="divide-y divide-line">
              {found.slice(0, MOST_SHOWN).map(({ name, dice, page }) => (
                <li key={`${page?.id} ${name}`} className="flex flex-wrap items-center gap-2 py-1.5">
                  <b className="mr-auto font-semibold">{name}</b>
                  {page ? (
                    <Button size="small" look="quiet" onClick={() => open({ id: page.id, part: name })}>
                      On {page.title}
                    </Button>
                  ) : (
                    <span className="px-2.5 text-[13px] text-muted">Comes with Tableside</span>
                  )}
                  <TableButtons pageId={page?.id ?? null} name={name} dice={dice} />
                </li>
              ))}
            </ul>
            {found.length > MOST_SHOWN && <Empty>{found.length - MOST_SHOWN} more. Search to narrow them down.</Empty>}
            {pasting && <PageDialog loaded={loaded} start={{ kind: "table" }} onClose={() => setPasting(false)} />}
          </Panel>
        );
      }}
    </Loaded>
  );
}
