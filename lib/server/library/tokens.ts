import { refuse } from "@/lib/refusal";

/** One of the drawings, in black, for a screen to colour. */
export async function tokenDrawing(name: string): Promise<Response> {
  const { icons } = await import("@iconify-json/game-icons");
  const body = Object.hasOwn(icons.icons, name)
    ? icons.icons[name]!.body
    : refuse("There is no such token.", "not-found");
  return new Response(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">${body}</svg>`, {
    headers: { "Content-Type": "image/svg+xml", "Cache-Control": "public, max-age=604800" },
  });
}
