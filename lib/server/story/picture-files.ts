import { createHash } from "node:crypto";
import type { Sharp } from "sharp";
import { MOST_PICTURE_BYTES, PICTURE_TOO_LARGE } from "@/lib/story/kinds";
import { keysOf } from "@/lib/json";
import { refuse } from "@/lib/refusal";
import { runtime } from "../runtime";
import type { Transaction } from "../runtime";
import { readPictureFile } from "../database/picture-bytes";

const MOST_PIXELS = 150_000_000;
const ENDINGS = { jpeg: "jpg", png: "png", webp: "webp", gif: "gif", heif: "avif", tiff: "tif" };

export interface CleanPicture {
  hash: string;
  bytes: Uint8Array<ArrayBuffer>;
  width: number;
  height: number;
  ending: string;
}

/** Loaded on first use, since most commands and most starts need no pictures. */
async function opened(bytes: Uint8Array, animated = false): Promise<Sharp> {
  const { default: sharp } = await import("sharp");
  return sharp(bytes, { limitInputPixels: MOST_PIXELS, failOn: "error", autoOrient: true, animated });
}

/** Checks that it is a whole picture, and takes its metadata off. One that has none keeps its bytes. */
export async function cleanPicture(given: Uint8Array): Promise<CleanPicture> {
  if (given.length > MOST_PICTURE_BYTES) refuse(PICTURE_TOO_LARGE, "too-large");
  const unreadable = (cause?: unknown): never =>
    refuse(
      /pixel limit/.test(String(cause))
        ? `A picture can have at most ${MOST_PIXELS / 1_000_000} million pixels.`
        : "This is not a whole PNG, JPEG, WebP, GIF, AVIF or TIFF picture.",
    );
  const about = await opened(given)
    .then((image) => image.metadata())
    .catch(unreadable);
  if (about.format === "svg") refuse("An SVG drawing can hold a program, so it is not taken. Save it as PNG.");
  const format = keysOf(ENDINGS).find((each) => each === about.format) ?? unreadable();
  const hasMetadata = about.exif ?? about.xmp ?? about.iptc ?? about.comments;
  const image = await opened(given, (about.pages ?? 1) > 1 && format !== "tiff");
  const quality =
    format === "png" || format === "gif"
      ? {}
      : { quality: 92, ...(format === "heif" && { compression: "av1" as const }) };
  // Making a small copy reads every pixel, and so finds a file that was cut short.
  const made = await (hasMetadata ? image.toFormat(format, quality) : image.resize(8).raw())
    .toBuffer()
    .catch(unreadable);
  const bytes = (hasMetadata ? made : given) as Uint8Array<ArrayBuffer>;
  return { hash: hashOf(bytes), bytes, ...about.autoOrient, ending: ENDINGS[format] };
}

export function hashOf(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex");
}

export async function keepPictureFile(tx: Transaction, { hash, bytes }: CleanPicture): Promise<void> {
  if ((await tx.pictureFile.count({ where: { hash } })) === 0)
    await tx.pictureFile.createMany({ data: { hash, bytes }, skipDuplicates: true });
}

export function pictureBytes(hash: string): Promise<Uint8Array | null> {
  return readPictureFile(runtime().pool, hash);
}

/** The longest side of each size that screens ask for. */
export const PICTURE_SIZES = { token: 256, phone: 1280, screen: 2560 };

/** Screens only ever get a copy that was drawn afresh. Recent ones are kept, since a whole table asks at once. */
export async function resizedPicture(hash: string, size: keyof typeof PICTURE_SIZES): Promise<Response> {
  const { resizedPictures: recent } = runtime();
  const key = `${hash} ${size}`;
  const draw = async (): Promise<Uint8Array<ArrayBuffer>> => {
    const image = await opened(
      (await pictureBytes(hash)) ?? refuse("This picture's file was not in the backup that was restored.", "not-found"),
    );
    const side = PICTURE_SIZES[size];
    const fitted =
      size === "token"
        ? image.resize(side, side, { position: "attention" })
        : image.resize(side, side, { fit: "inside", withoutEnlargement: true });
    return new Uint8Array(await fitted.webp({ effort: 2 }).toBuffer());
  };
  const drawn = recent.get(key) ?? draw();
  recent.set(key, drawn);
  drawn.catch(() => recent.delete(key));
  return new Response(await drawn, {
    headers: { "Content-Type": "image/webp", "Cache-Control": "private, max-age=86400" },
  });
}
