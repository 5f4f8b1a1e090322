import type { SampleAdventure } from "@/lib/rules/engine/sample";
import type { Id } from "@/lib/rules/engine/state";
import type { Transaction } from "../runtime";
import { newId } from "../ids";
import { type CleanPicture, cleanPicture, keepPictureFile } from "../story/picture-files";

const SQUARE = 50;
const [ACROSS, DOWN] = [24, 14];

type Room = SampleAdventure["map"]["rooms"][number];

function middleOf({ box: [x, y, width, height] }: Room): [number, number] {
  return [x + width / 2, y + height / 2];
}

export async function drawMap({ rooms }: SampleAdventure["map"]): Promise<CleanPicture> {
  const boxes = rooms.map(({ box: [x, y, width, height] }) => `M${x} ${y}h${width}v${height}h${-width}z`).join("");
  const passages = rooms.slice(1).map((room, index) => {
    const [[x, y], [fromX, fromY]] = [middleOf(room), middleOf(rooms[room.joins ?? index]!)];
    return Math.abs(x - fromX) > Math.abs(y - fromY) ? `M${x} ${y}H${fromX}` : `M${fromX} ${y}V${fromY}`;
  });
  const drawing = `<svg xmlns="http://www.w3.org/2000/svg" width="${ACROSS * SQUARE}" height="${DOWN * SQUARE}" viewBox="0 0 ${ACROSS} ${DOWN}">
    <rect width="${ACROSS}" height="${DOWN}" fill="#e8dec6"/>
    <path d="${passages.join("")}" stroke="#3a3022" stroke-width="1.4"/>
    <path d="${boxes}" fill="#fdf6e6" stroke="#3a3022" stroke-width="0.2"/>
    <path d="${passages.join("")}" stroke="#fdf6e6" stroke-width="1"/>
  </svg>`;
  const { default: sharp } = await import("sharp");
  return cleanPicture(await sharp(Buffer.from(drawing)).png().toBuffer());
}

/** Returns the id of its first page. */
export async function insertAdventure(
  tx: Transaction,
  campaignId: Id,
  { pages, map }: SampleAdventure,
  picture: CleanPicture,
): Promise<Id> {
  const ids = new Map(pages.map(({ title }) => [title, newId()]));
  const own = { campaignId, revision: 1 };
  await tx.page.createMany({
    data: pages.map(({ under, ...page }, position) => ({
      ...page,
      ...own,
      id: ids.get(page.title)!,
      parentId: ids.get(under ?? "") ?? null,
      position,
      tonight: !under,
      bound: {},
    })),
  });
  const pins = map.rooms.map((room) => ({
    x: middleOf(room)[0] / ACROSS,
    y: middleOf(room)[1] / DOWN,
    page: ids.get(room.page)!,
  }));
  const { hash, width, height } = picture;
  await keepPictureFile(tx, picture);
  await tx.picture.create({
    data: { ...own, id: newId(), path: `Pictures/${map.name}.png`, hash, width, height, pins },
  });
  return ids.get(pages[0]!.title)!;
}
