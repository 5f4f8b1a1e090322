import { randomBytes } from "node:crypto";
import sharp from "sharp";

/** A square PNG like no other. Noise does not compress, so it has three bytes for each pixel. */
export async function noisePicture(side: number): Promise<Blob> {
  const raw = { width: side, height: side, channels: 3 } as const;
  return new Blob([
    new Uint8Array(
      await sharp(randomBytes(3 * side * side), { raw })
        .png({ compressionLevel: 0 })
        .toBuffer(),
    ),
  ]);
}
