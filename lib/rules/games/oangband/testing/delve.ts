import { scripted } from "@/lib/rules/testing/table";

/** Dice by what they are for, each a face or a list of faces. Any other die shows its highest, which means "no" for a chance. */
export function labelled(faces = {}) {
  return (sides, label) =>
    (Array.isArray(faces[label]) ? faces[label].shift() : faces[label]) ?? (label === "luck" ? 10 : sides);
}

export const DUMMY = { name: "Dummy", level: 1, hp: 5000, ac: 12 };

/** Ada and one monster. */
export function delve(sheet = {}, monster = {}, faces = {}) {
  return scripted("oangband", "", labelled(faces))
    .character("Ada", { hp: 1000, ac: 0, ...sheet })
    .creature({ ...DUMMY, ...monster });
}

export const lost = (table, name) => table.body(name).maxHp - table.body(name).hp;
