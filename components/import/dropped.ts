/** Pictures and sound make up most of a Foundry world or a vault, and none of it is read. */
const UNREAD = /\.(?:png|jpe?g|webp|gif|svg|mp[34]|ogg|webm|wav|pdf)$|(?:^|\/)\.(?:git|trash|obsidian)\//i;

export interface Upload {
  /** With its folders, if it came in one. */
  path: string;
  file: Blob;
}

export function chosenFiles(files: FileList | null): Upload[] {
  return worthSending([...(files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file })));
}

export async function droppedFiles({ items, files }: DataTransfer): Promise<Upload[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  return entries.length > 0 ? worthSending((await Promise.all(entries.map(filesUnder))).flat()) : chosenFiles(files);
}

function worthSending(uploads: Upload[]): Upload[] {
  return uploads
    .filter(({ path }) => !path.includes("/") || !UNREAD.test(path))
    .sort((a, b) => a.path.localeCompare(b.path));
}

async function filesUnder(entry: FileSystemEntry): Promise<Upload[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Upload[] = [];
  // A folder is handed over a hundred entries at a time.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (entries.length === 0) return found;
    for (const inner of entries) found.push(...(await filesUnder(inner)));
  }
}
