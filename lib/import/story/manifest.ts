import { z } from "zod";
import { text } from "@/lib/rules/engine/schemas";
import { MOST_TITLE_CHARACTERS, PAGE_KINDS } from "@/lib/story/kinds";
import { pinsSchema } from "@/lib/story/pins";

/** What Markdown cannot say of an exported vault. A page's `path` has no .md, and a pin names its page by that. */
export const vaultManifest = z.object({
  format: z.literal("tableside-vault"),
  version: z.literal(1),
  /** In order. */
  pages: z.array(
    z.object({
      path: z.string(),
      title: text(MOST_TITLE_CHARACTERS).min(1),
      kind: z.enum(PAGE_KINDS),
      tonight: z.boolean(),
      done: z.boolean(),
    }),
  ),
  pictures: z.array(z.object({ path: z.string(), pins: pinsSchema, portraitOf: text(200).nullable() })),
});
export type VaultManifest = z.infer<typeof vaultManifest>;
