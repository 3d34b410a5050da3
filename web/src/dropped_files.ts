import type { StringKey } from "./game.ts";

/** Files by their paths. A file in a dropped folder has that folder's name at its path's start. */
export type FilesByPath = Map<string, File>;

/** The game's limits for a pack are far lower. These only keep a wrong folder out of memory. */
const MOST_FOLDER_FILES = 2000;
const MOST_FOLDER_BYTES = 64 << 20;

export class FolderRefusal extends Error {
  readonly reason: StringKey;

  constructor(reason: StringKey) {
    super(reason);
    this.reason = reason;
  }
}

export function byName(files: Iterable<File>): FilesByPath {
  return new Map(Array.from(files, (file) => [file.name, file]));
}

/** All the files in a folder and below it, but for hidden ones such as those in ".git". */
async function* filesBelow(folder: FileSystemDirectoryEntry): AsyncGenerator<[string, File]> {
  const reader = folder.createReader();
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>(reader.readEntries.bind(reader));
    if (batch.length === 0) {
      return;
    }
    for (const entry of batch.filter(({ name }) => !name.startsWith("."))) {
      if (entry.isDirectory) {
        yield* filesBelow(entry as FileSystemDirectoryEntry);
      } else {
        const file = entry as FileSystemFileEntry;
        yield [file.fullPath.slice(1), await new Promise<File>(file.file.bind(file))];
      }
    }
  }
}

/** Call it in the drop's own event, after which the browser empties the transfer. */
export async function droppedFiles(transfer: DataTransfer): Promise<FilesByPath> {
  const files = byName(transfer.files);
  const folders = Array.from(transfer.items, (item) => item.webkitGetAsEntry()).filter(
    (entry): entry is FileSystemDirectoryEntry => entry?.isDirectory === true,
  );
  let count = 0;
  let bytes = 0;
  for (const folder of folders) {
    files.delete(folder.name); // The transfer lists a folder as a file that cannot be read.
    for await (const [path, file] of filesBelow(folder)) {
      count += 1;
      bytes += file.size;
      if (count > MOST_FOLDER_FILES || bytes > MOST_FOLDER_BYTES) {
        throw new FolderRefusal("page.folder.too_large");
      }
      files.set(path, file);
    }
  }
  if (folders.length > 0 && files.size === 0) {
    throw new FolderRefusal("page.folder.empty");
  }
  return files;
}
