import { createWriteStream } from "node:fs";
import { mkdir, readFile, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import type { ReadableStream as WebStream } from "node:stream/web";
import Busboy from "@fastify/busboy";
import type { Find, SourceFile } from "@/lib/import/finds";
import { MOST_BYTES, refuseTooLarge } from "@/lib/import/unpack";
import { isRefusal, refuse } from "@/lib/refusal";
import { MOST_IMPORTED_PICTURE_BYTES } from "@/lib/story/dropped-pictures";
import { tidied } from "@/lib/import/values";
import { runtime } from "../runtime";
import { draftPath } from "../backups/folder";
import { campaignOnDisk } from "./campaign-sources";

const MOST_IN_MEMORY = MOST_BYTES + MOST_IMPORTED_PICTURE_BYTES;
const MOST_ON_DISK = 50_000_000_000;

export interface Upload {
  options: string;
  names: string[];
  /** Campaigns' exports. They wait on the disk, and so the limits on other files do not hold for them. */
  campaigns: Find[];
  files: SourceFile[];
  /** Removes what waits on the disk. */
  discard(): Promise<unknown>;
}

/** Reads a form with any number of `files`, and `options`. */
export async function readUpload(request: Request): Promise<Upload> {
  const type = request.headers.get("content-type") ?? "";
  if (!type.startsWith("multipart/form-data") || !request.body) refuse("Send the files as multipart/form-data.");
  if (Number(request.headers.get("content-length")) > MOST_ON_DISK) refuseTooLarge();
  const { backups } = runtime();
  const paths: string[] = [];
  const upload: Upload = {
    options: "{}",
    names: [],
    campaigns: [],
    files: [],
    discard: () => Promise.all(paths.map((path) => rm(path, { force: true }))),
  };
  const taken = { memory: 0, disk: 0 };
  const take = (place: keyof typeof taken, bytes: number): void => {
    if ((taken[place] += bytes) > (place === "disk" ? MOST_ON_DISK : MOST_IN_MEMORY)) refuseTooLarge();
  };
  async function* counted(place: keyof typeof taken, stream: Readable): AsyncGenerator<Buffer> {
    for await (const chunk of stream) yield (take(place, chunk.length), chunk);
  }

  const readPart = async (name: string, stream: Readable): Promise<SourceFile | Find> => {
    if (name.includes("/"))
      return { name, bytes: new Uint8Array(await buffer(counted("memory", stream))), incidental: true };
    const path = draftPath(join(backups, "upload.tableside"));
    paths.push(path);
    await pipeline(counted("disk", stream), createWriteStream(path, { mode: 0o600 }));
    const campaign = await campaignOnDisk(path, name);
    if (campaign) return campaign;
    take("memory", (await stat(path)).size);
    return { name, bytes: new Uint8Array(await readFile(path)), incidental: false };
  };

  // One part is read after another, so that a drop of thousands of files opens one at a time.
  let reading: Promise<unknown> = mkdir(backups, { recursive: true, mode: 0o700 });
  try {
    const form = new Busboy({ headers: { "content-type": type }, preservePath: true, limits: { parts: Infinity } });
    form.on("field", (field, value) => field === "options" && (upload.options = value));
    await new Promise((ended, fail) => {
      form.on("file", (field, stream, filename = "") => {
        stream.on("error", fail);
        if (field !== "files") return void stream.resume();
        const name = tidied(filename.replaceAll("%22", '"').replace(/\p{Cc}|%0[AD]/gu, ""));
        upload.names.push(name);
        reading = reading.then(async () => {
          const part = await readPart(name, stream);
          return "bytes" in part ? upload.files.push(part) : upload.campaigns.push(part);
        });
        reading.catch(fail);
      });
      Readable.fromWeb(request.body as WebStream)
        .on("error", fail)
        .pipe(form)
        .on("error", fail)
        .on("finish", ended);
    });
    await reading;
    return upload;
  } catch (error) {
    await upload.discard();
    if (isRefusal(error) || "syscall" in (error as Error)) throw error;
    return refuse("The upload was cut short, or is not a form.");
  }
}
