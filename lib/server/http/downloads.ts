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

/** Text is compressed, and bytes are taken to be so already. */
export function zipDownload(
  files: AsyncGenerator<[path: string, content: string | Uint8Array]>,
  name: string,
): Response {
  async function* parts(): AsyncGenerator<Uint8Array> {
    const made: Uint8Array[] = [];
    const zip = new Zip((error, part) => {
      if (error) throw error;
      made.push(part);
    });
    for await (const [path, content] of files) {
      const file = typeof content === "string" ? new ZipDeflate(path) : new ZipPassThrough(path);
      zip.add(file);
      file.push(typeof content === "string" ? Buffer.from(content) : content, true);
      yield* made.splice(0);
    }
    zip.end();
    yield* made;
  }
  return download(streamOf(parts()), name, "application/zip");
}
