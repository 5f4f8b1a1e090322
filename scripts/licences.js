import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./run.js";

const FONTS = ["@fontsource-variable/inter", "@fontsource-variable/source-serif-4"];
const ICONS = "@iconify-json/game-icons";

/**
 * The fonts and the icons are built into the app, and their packages are not installed with it.
 * @returns {string}
 */
export function licencesText() {
  /** @type {(name: string, file: string) => string} */
  const read = (name, file) => readFileSync(join(ROOT, "node_modules", name, file), "utf8");
  const { name, author, license } = JSON.parse(read(ICONS, "info.json"));
  return [
    `== ${ICONS}\n\n${name}, by ${author.name} (${author.url}), recoloured.\nLicence: ${license.title}, ${license.url}\n`,
    ...FONTS.map((font) => `== ${font}\n\n${read(font, "LICENSE")}`),
  ].join("\n");
}
