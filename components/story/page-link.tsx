"use client";

import { PreviewCard } from "@base-ui/react/preview-card";
import { useState, type ReactNode } from "react";
import {
  plainWords,
  nameKey,
  meansHeading,
  linkName,
  isPictureName,
  captionOf,
  type WrittenLink,
} from "@/lib/story/links";
import type { Target } from "@/lib/story/targets";
import { useRouter } from "next/navigation";
import { everyBlock, blocksOf } from "@/lib/story/blocks";
import { useCampaign } from "../campaign/context";
import { castOf } from "../encounters/cast";
import { useOpenPage } from "./opening";
import { usePage } from "./page-context";
import { useCreatePage } from "./page-dialogs";
import { PagePicture } from "./pictures";
import { RollButton } from "./roll-buttons";
import { StatBlockDialog } from "./stat-block-dialog";
import { usePageText } from "./use-story";

const LINK = "text-left text-hero underline decoration-dotted underline-offset-3 hover:decoration-solid";
const PREVIEWED_CHARACTERS = 400;

export function PageLink({ link }: { link: WrittenLink }): ReactNode {
  const { story, page, still, picture } = usePage();
  const { path } = useCampaign();
  const [open, router, create] = [useOpenPage(), useRouter(), useCreatePage()];
  const [reading, setReading] = useState(false);
  if (isPictureName(link.target)) {
    const found = picture(link.target, page);
    return found ? (
      <PagePicture picture={found} caption={captionOf(link.label)} />
    ) : (
      <span className="font-sans text-sm text-muted">Missing picture: {link.target}</span>
    );
  }
  const found = story.find(link.target, page);
  const written = link.target.split("/").at(-1)!.replace(/\.md$/i, "");
  // What was renamed shows its new name. A plural or another name for it stays as it was written.
  const isRenamed =
    found && page?.bound[nameKey(link.target)] === found.id && story.find(link.target, null)?.id !== found.id;
  const name =
    found &&
    (isRenamed ||
      (found.kind === "page" && nameKey(found.name) === nameKey(written) && found.name !== linkName(found.name)))
      ? found.name
      : written;
  const label = link.label || [name, link.part.replace(/^\^/, "")].filter(Boolean).join(" › ");
  if (still) return <u className="decoration-dotted">{label}</u>;
  if (story.table(link, page)) return <RollButton roller={{ link, column: "" }} />;
  if (!found)
    return (
      <button
        type="button"
        title="No page has this name yet. Click to make it"
        className="text-left text-muted underline decoration-dashed underline-offset-3"
        onClick={() => create({ title: written, parentId: story.page(page?.id ?? null)?.parentId ?? null })}
      >
        {label}
      </button>
    );
  const follow = (): void =>
    found.kind === "page"
      ? open({ id: found.id, part: link.part })
      : found.kind === "encounter"
        ? router.push(`${path}/encounters/${found.id}`)
        : setReading(true);
  return (
    <>
      <PreviewCard.Root>
        <PreviewCard.Trigger delay={400} render={<button type="button" className={LINK} onClick={follow} />}>
          {label}
        </PreviewCard.Trigger>
        <PreviewCard.Portal>
          <PreviewCard.Positioner positionMethod="fixed" sideOffset={6} className="pointer-events-none z-40">
            <PreviewCard.Popup
              role="tooltip"
              className="w-80 rounded-xl border border-line bg-panel p-3 text-sm shadow-xl"
            >
              <b className="block font-serif text-base">{found.name}</b>
              <Preview target={found} part={link.part} />
            </PreviewCard.Popup>
          </PreviewCard.Positioner>
        </PreviewCard.Portal>
      </PreviewCard.Root>
      {reading && <StatBlockDialog target={found} onClose={() => setReading(false)} />}
    </>
  );
}

function Preview({ target: { kind, id }, part }: { target: Target; part: string }): ReactNode {
  const { view } = useCampaign();
  const { creatures, encounters } = usePage();
  const page = usePageText(kind === "page" ? id : null).data;
  const blocks = page ? everyBlock(blocksOf(page.text)) : [];
  const from = blocks.findIndex((block) => block.kind === "heading" && meansHeading(part, block.text));
  const opening = blocks
    .slice(from + 1)
    .filter((block) => block.kind === "prose")
    .slice(0, 4)
    .map(({ text }) => plainWords(text))
    .join(" ");
  const encounter = encounters.find((each) => each.id === id);
  const summary = encounter
    ? castOf(encounter, creatures)
    : (creatures.find((each) => each.id === id)?.summary ?? view.rows.find((row) => row.id === id)?.brief);
  return (
    <span className="text-muted">
      {summary ?? (opening.length > PREVIEWED_CHARACTERS ? `${opening.slice(0, PREVIEWED_CHARACTERS)}…` : opening)}
    </span>
  );
}
