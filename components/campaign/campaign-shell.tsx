"use client";

import Link from "next/link";
import { usePathname, useRouter } from "next/navigation";
import { useMemo, useState } from "react";
import type { ReactNode } from "react";
import { ReferenceText } from "@/components/toolbox/reference";
import { Button, LinkButton } from "@/components/ui/button";
import { classes } from "@/components/ui/classes";
import { Dialog } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/states";
import { useLiveView } from "@/lib/client/live";
import type { ReferenceEntry } from "@/lib/rules/engine/reference";
import type { RulesetGuide } from "@/lib/server/library/guide";
import type { CampaignView } from "@/lib/server/play/views";
import { dotted, plural } from "@/lib/words";
import { keysOf } from "@/lib/json";
import { CreaturePicker } from "../bestiary/creature-picker";
import { LinesProvider } from "../play/lines-provider";
import { CreatureControl } from "../ui/fields";
import { SaveState } from "../ui/save-state";
import { toast } from "../ui/toasts";
import { CampaignContext } from "./context";
import { InviteDialog } from "./invite-dialog";
import { withoutModules } from "./modules";
import { PlayersPreview } from "./players-preview";
import { SeatRequests } from "./seats";
import { PictureSource } from "../play/token";
import { Finder } from "../story/find-button";
import { MenuButton } from "../ui/menu";

const TABS = {
  Table: "",
  Story: "/story",
  Encounters: "/encounters",
  Party: "/party",
  Library: "/library",
  Journal: "/journal",
  Toolbox: "/toolbox",
  Settings: "/settings",
};

export function CampaignShell({
  first,
  guide: whole,
  children,
}: {
  first: CampaignView;
  guide: RulesetGuide;
  children: ReactNode;
}): ReactNode {
  const path = `/campaigns/${first.id}`;
  const { view = first, link } = useLiveView(path, first);
  const off = Object.keys(view.houseRules)
    .filter((key) => view.houseRules[key] === "off")
    .join(" ");
  const guide = useMemo(() => withoutModules(whole, off.split(" ")), [whole, off]);
  const router = useRouter();
  const [inviting, setInviting] = useState(false);
  const [previewing, setPreviewing] = useState(false);
  const [topic, setTopic] = useState<ReferenceEntry | null>(null);

  const section = usePathname().slice(path.length).split("/")[1] ?? "";
  if (link.state === "closed")
    return (
      <Notice title="This campaign is closed" action={<LinkButton href="/">Back to the start</LinkButton>}>
        {link.reason}
      </Notice>
    );

  // On a phone these scroll as one page, or their headers would keep half the screen.
  const flows = section === "" || section === "story" || section === "encounters";
  const seats = view.seats.filter(({ holds, partyId }) => holds.length > 0 && partyId === view.partyId);
  const here = seats.filter(({ connected }) => connected).length;
  const phones = seats.length > 0 && `${here < seats.length ? `${here} of ` : ""}${plural(seats.length, "phone")}`;
  // With no link the browser would put its own error page in this one's place.
  const stayIfStale = (event?: { preventDefault(): void }): boolean => {
    if (link.state !== "stale") return false;
    event?.preventDefault();
    toast({ text: "That screen cannot be opened until the link is back.", bad: true });
    return true;
  };
  const screen = keysOf(TABS).find((label) => TABS[label].slice(1) === (section === "bestiary" ? "library" : section));
  const go = (href: string) => (): unknown => stayIfStale() || router.push(href);
  // On a phone, one menu stands for most of the header.
  const deeds: Record<string, () => unknown> = {
    ...Object.fromEntries(Object.entries(TABS).map(([label, href]) => [label, go(path + href)])),
    "Invite players": () => setInviting(true),
    "What players see": () => setPreviewing(true),
    "All campaigns": go("/"),
  };
  const menu = Object.keys(deeds).map((name) => ({ id: name, name }));
  const explain = (slug: string | undefined): (() => void) | undefined => {
    const entry = guide.reference.find((each) => each.slug === slug);
    return entry && (() => setTopic(entry));
  };
  return (
    <CampaignContext value={{ view, guide, path }}>
      <PictureSource value={path}>
        <CreatureControl value={CreaturePicker}>
          <LinesProvider path={path} explain={explain}>
            <div className={classes("flex flex-col", flows ? "min-h-dvh md:h-dvh" : "h-dvh")}>
              <header className="flex min-h-12 shrink-0 items-center gap-x-1.5 border-b border-line px-3 sm:gap-x-3 sm:px-5 sm:max-xl:flex-wrap">
                <MenuButton aria-label="Screens" className="sm:hidden" items={menu} onChoose={(name) => deeds[name]!()}>
                  {screen} ▾
                </MenuButton>
                <Link
                  href="/"
                  title="All campaigns"
                  onNavigate={stayIfStale}
                  className="flex h-12 min-w-0 items-center gap-2.5 overflow-hidden max-sm:hidden"
                >
                  <span className="font-serif text-lg font-semibold">Tableside</span>
                  <span className="max-w-44 truncate text-muted">{view.name}</span>
                </Link>
                <nav className="order-last flex w-full shrink-0 flex-wrap max-sm:hidden xl:order-none xl:w-auto">
                  {Object.entries(TABS).map(([label, href]) => {
                    const current = label === screen;
                    return (
                      <Link
                        key={label}
                        href={path + href}
                        aria-current={current && "page"}
                        onNavigate={stayIfStale}
                        className={classes(
                          "flex h-12 items-center border-b-2 px-2.5",
                          current ? "border-accent" : "border-transparent text-muted hover:text-ink",
                        )}
                      >
                        {label}
                      </Link>
                    );
                  })}
                </nav>
                <div className="ml-auto flex min-w-0 items-center justify-end gap-x-1.5 sm:shrink-0 sm:gap-x-3">
                  <SaveState link={link} saved={dotted("Saved", phones)} />
                  <Finder />
                  <Button
                    size="small"
                    look="quiet"
                    className={link.state === "stale" ? "hidden!" : "max-sm:hidden"}
                    onClick={() => setPreviewing(true)}
                  >
                    What players see
                  </Button>
                  <Button size="small" className="max-sm:hidden" onClick={() => setInviting(true)}>
                    Invite players
                  </Button>
                </div>
              </header>
              <SeatRequests />
              <main
                data-revision={view.revision}
                className={classes(
                  "relative flex min-h-0 flex-1 flex-col px-5 pb-4",
                  flows ? "md:overflow-y-auto" : "overflow-y-auto",
                )}
              >
                {children}
              </main>
            </div>

            {inviting && <InviteDialog onClose={() => setInviting(false)} />}
            {previewing && <PlayersPreview onClose={() => setPreviewing(false)} />}
            {topic && (
              <Dialog title={topic.title} width="medium" onClose={() => setTopic(null)}>
                <ReferenceText entry={topic} />
              </Dialog>
            )}
          </LinesProvider>
        </CreatureControl>
      </PictureSource>
    </CampaignContext>
  );
}
