import type { MemoryFiles } from "./game.ts";

/** The folder in memory that holds the game's settings and data. */
export const HOME = "/home";

/** The paths of all the files in a folder and below it. */
export function filesIn(files: MemoryFiles, folder: string): string[] {
  return files
    .readdir(folder)
    .filter((name) => name !== "." && name !== "..")
    .map((name) => `${folder}/${name}`)
    .flatMap((path) => (files.isDir(files.stat(path).mode) ? filesIn(files, path) : [path]));
}
