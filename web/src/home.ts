import type { MemoryFiles } from "./game.ts";

/** The folder in memory that holds the game's settings and data. */
export const HOME = "/home";

function pathsIn(files: MemoryFiles, folder: string): string[] {
  return files
    .readdir(folder)
    .filter((name) => name !== "." && name !== "..")
    .map((name) => `${folder}/${name}`);
}

/** The paths of all the files in a folder and below it. */
export function filesIn(files: MemoryFiles, folder: string): string[] {
  return pathsIn(files, folder).flatMap((path) =>
    files.isDir(files.stat(path).mode) ? filesIn(files, path) : [path],
  );
}

export function emptyFolder(files: MemoryFiles, folder: string): void {
  for (const path of pathsIn(files, folder)) {
    if (files.isDir(files.stat(path).mode)) {
      emptyFolder(files, path);
      files.rmdir(path);
    } else {
      files.unlink(path);
    }
  }
}
