import { Zip, ZipDeflate, ZipPassThrough } from "fflate";

/** A file to save. Its name is a person's text, so it goes percent-encoded. */
export function download(body: BodyInit, name: string, type: string): Response {
  const encoded = encodeURIComponent(name.replace(/[\\/:*?"<>|\p{Cc}\p{Surrogate}]/gu, "-")).replace(
    /['()]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  return new Response(body, {
    headers: {
      "Content-Type": type.startsWith("text/") ? `${type}; charset=utf-8` : type,
      "Content-Disposition": `attachment; filename*=UTF-8''${encoded}`,
      "Cache-Control": "no-store",
    },
  });
}

/** A body that is made only as fast as it is read. */
export function streamOf(parts: AsyncGenerator<Uint8Array>): ReadableStream<Uint8Array> {
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await parts.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
    cancel: async () => void (await parts.return(null)),
  });
}

/** Text, whole or in parts, is compressed. Bytes in one piece are taken to be so already. */
export function zipDownload(
  files: AsyncGenerator<[path: string, content: string | Uint8Array | AsyncGenerator<Uint8Array>]>,
  name: string,
): Response {
  async function* parts(): AsyncGenerator<Uint8Array> {
    const made: Uint8Array[] = [];
    const zip = new Zip((error, part) => {
      if (error) throw error;
      made.push(part);
    });
    for await (const [path, content] of files) {
      const file = content instanceof Uint8Array ? new ZipPassThrough(path) : new ZipDeflate(path);
      zip.add(file);
      for await (const part of typeof content === "string" || content instanceof Uint8Array
        ? [Buffer.from(content)]
        : content) {
        file.push(part);
        yield* made.splice(0);
      }
      file.push(new Uint8Array(), true);
    }
    zip.end();
    yield* made;
  }
  return download(streamOf(parts()), name, "application/zip");
}
