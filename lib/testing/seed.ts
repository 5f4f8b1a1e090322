/** Random tests are the same on every run, unless `TABLESIDE_SEED` gives them another number. */
export function seedOr(usual) {
  return Number(process.env.TABLESIDE_SEED ?? usual);
}
