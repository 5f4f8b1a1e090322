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
