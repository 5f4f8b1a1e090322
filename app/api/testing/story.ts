import sharp from "sharp";
import { browser, sampleTable } from "./browser";

export function pictureOf(colour, format = "png") {
  return sharp({ create: { width: 3000, height: 1500, channels: 3, background: colour } }).toFormat(format);
}

export function formOf(fields, files) {
  const form = new FormData();
  for (const [key, value] of Object.entries(fields)) form.set(key, value);
  for (const [key, name, bytes] of files) form.append(key, new Blob([bytes]), name);
  return form;
}

/** Ways to write and read one campaign's pages. */
export function storyAt(referee, path) {
  const index = async () => (await referee("GET", `${path}/pages`)).json;
  const idOf = async (title) => (await index()).pages.find((page) => page.title === title).id;
  return {
    path,
    index,
    idOf,
    write: async (title, text, more = {}) => (await referee("POST", `${path}/pages`, { title, text, ...more })).json.id,
    read: async (title) => (await referee("GET", `${path}/pages/${await idOf(title)}`)).json,
    upload: (name, bytes, fields = {}) => referee("POST", `${path}/pictures`, formOf(fields, [["file", name, bytes]])),
  };
}

/** The Archmage sample between fights, with a television. */
export async function storyTable(referee) {
  const table = await sampleTable(referee);
  await table.say("end");
  const display = browser();
  await display("GET", new URL((await referee("POST", `${table.path}/displays`)).json.url).pathname);
  const play = async (...lines) => {
    let answer;
    for (const line of lines)
      if ((answer = await table.say(line)).status !== 200) throw new Error(`${line}: ${answer.text}`);
    return answer.json.result;
  };
  return { ...table, ...storyAt(referee, table.path), display, play };
}
