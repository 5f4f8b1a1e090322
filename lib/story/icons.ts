/** The drawing for each kind of page and card. They are served as tokens are. */
export const ICONS = {
  page: "scroll-unfurled",
  scene: "drama-masks",
  place: "castle",
  room: "wooden-door",
  person: "cowled",
  handout: "envelope",
  table: "rolling-dices",
  prep: "quill-ink",
  parcel: "open-treasure-chest",
  hazard: "wolf-trap",
  encounter: "crossed-swords",
  folder: "open-folder",
};
