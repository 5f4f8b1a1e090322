import { unzipSync } from "fflate";
import { refuse } from "@/lib/refusal";
import { isZip } from "./unpack";

// Files that are not text. Their libraries are large, and are loaded when they are needed.

const UNREAD: [start: string, cause: string][] = [
  [
    "\x1f\x8b",
    "This is a gzip file. If it is a Tableside backup, restore it under Settings, with Restore from a file.",
  ],
  [
    "\xd0\xcf\x11\xe0",
    "This is an old .doc or .xls file, or one with a password. Save it as .docx, .xlsx or CSV, without a password.",
  ],
  ["{\\rtf", "This is an RTF file. Save it as .docx or as plain text."],
];

function startsWith(bytes: Uint8Array, start: string): boolean {
  return [...start].every((letter, index) => bytes[index] === letter.charCodeAt(0));
}

function holds(zip: Uint8Array, wanted: string): boolean {
  let found = false;
  unzipSync(zip, { filter: ({ name }) => ((found ||= name === wanted), false) });
  return found;
}

/** Why a file of this kind is not read, if it is of such a kind. */
export function whyUnread(bytes: Uint8Array): string | undefined {
  if (isZip(bytes) && holds(bytes, "content.xml"))
    return "This is an OpenDocument file. Save it as .xlsx, .docx or CSV.";
  return UNREAD.find(([start]) => startsWith(bytes, start))?.[1];
}

/** A Word file as HTML with its tracked changes accepted, or a PDF's text. Null for any other file. */
export async function documentText(bytes: Uint8Array): Promise<string | null> {
  if (startsWith(bytes, "%PDF-")) return pdfText(bytes);
  if (!isZip(bytes) || !holds(bytes, "word/document.xml")) return null;
  const { default: mammoth } = await import("mammoth");
  const convertImage = mammoth.images.imgElement(async () => ({ src: "" }));
  return (await mammoth.convertToHtml({ buffer: Buffer.from(bytes) }, { convertImage })).value;
}

async function pdfText(bytes: Uint8Array): Promise<string> {
  const { extractText, getDocumentProxy } = await import("unpdf");
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 }).catch((error: Error) =>
    refuse(
      error.name === "PasswordException"
        ? "This PDF has a password. Save it without one."
        : `This PDF is damaged, and cannot be opened: ${error.message}`,
    ),
  );
  const { text: pages } = await extractText(pdf);
  await pdf.loadingTask.destroy();
  const text = pages.join("\n");
  return text.trim()
    ? text
    : refuse(
        "This PDF has pictures of its pages, and no text. Put it through text recognition, or paste the stat blocks.",
      );
}
