import { z } from "zod";

/** The pins of a map. `x` and `y` are shares of the picture's width and height. */
export const pinsSchema = z
  .array(z.strictObject({ x: z.number().min(0).max(1), y: z.number().min(0).max(1), page: z.string().max(10_000) }))
  .max(500);
export type Pin = z.infer<typeof pinsSchema>[number];
